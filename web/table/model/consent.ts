/** One device's part in takebacks, pauses and abandoning a game: what it can ask, and what it is asked. It knows no browser. */

import type { Cancel, Clock } from "../../shared/clock.ts";
import { isRefusal, NOT_NOW, type Refused } from "../../shared/refused.ts";
import { withRetries } from "../../shared/retries.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { type Authorship, choosers, latestChoice, placeAfter } from "./history.ts";
import type { Session } from "./session.ts";

export type Proposal = NonNullable<Snapshot["proposal"]>;

interface Takeback {
  seat: number;
  way: NonNullable<Snapshot["takeback"]>;
}

export type Matter =
  /** One of this device's seats is to answer. Where there are several, one after the other. */
  | { is: "asked"; proposal: Proposal; seat: number }
  | { is: "waiting"; proposal: Proposal; isOwn: boolean }
  /** A proposal from this device. */
  | { is: "declined"; proposal: Proposal; by: number };

/** A seat's snapshot comes back from each request. Nothing of its view is kept. */
export interface Requests {
  look(seat: number): Promise<Snapshot>;
  glance(seat: number): Promise<Snapshot>;
  takeBack(seat: number, version: number): Promise<Snapshot>;
  abandon(seat: number): Promise<Snapshot>;
  pause(seat: number): Promise<Snapshot>;
  resume(seat: number): Promise<Snapshot>;
  vote(seat: number, proposal: number, agrees: boolean): Promise<Snapshot>;
}

type ShowsEffect = (snapshot: Snapshot) => boolean;

interface Surroundings extends Requests {
  game: Authorship;
  seats: number[];
  clock: Clock;
  refused(refusal: Refused): void;
  changed(): void;
}

/** Bots' moves come in bursts, and one glance will do for all of them. */
const BURST = 150;
/** The server forgets a no at the next step, which may come before it has been read. */
export const NO_STAYS = 6000;

export class Consent {
  /** The request under way. It is done when the socket shows its effect, or has brought the version of its answer. */
  #request: { isLate: boolean; doneAt: number } | null = null;
  #showsItsEffect: ShowsEffect = () => false;
  #takeback: Takeback | null = null;
  #declined: Extract<Matter, { is: "declined" }> | null = null;
  #lastDeclined = -1;
  #cancelRequest: Cancel = () => {};
  #cancelGlance: Cancel = () => {};
  #cancelForgetting: Cancel | null = null;

  constructor(
    private readonly session: Session,
    private readonly around: Surroundings,
  ) {}

  get isBusy(): boolean {
    return this.#request !== null;
  }

  get isLate(): boolean {
    return this.#request?.isLate ?? false;
  }

  /** What `takeBack` would do. On a shared device it is for whoever has chosen last. */
  get takeback(): Takeback | null {
    return this.#open || this.session.showing.is === "sending" ? null : this.#takeback;
  }

  /** The seat that `abandon` and `pause` would speak for. */
  get proposer(): number | null {
    const { latest } = this.session;
    if (!latest || latest.is_over || this.#open) return null;
    return this.around.seats.find((seat) => !latest.seats[seat].stand_in) ?? null;
  }

  get matter(): Matter | null {
    const [proposal, { seats }] = [this.#open, this.around];
    if (!proposal?.waiting_for.length) return this.#declined;
    const seat = proposal.waiting_for.find((each) => seats.includes(each));
    if (seat !== undefined) return { is: "asked", proposal, seat };
    return { is: "waiting", proposal, isOwn: seats.includes(proposal.seat) };
  }

  /** Whether a step must come from a person: it would count as a no, or play again what was just taken back. */
  get wantsOwnHand(): boolean {
    const { latest } = this.session;
    if (this.isBusy || this.#open?.kind === "takeback") return true;
    return Boolean(latest?.cut && placeAfter(latest.view, latest.cut.steps) === latest.view.history.length);
  }

  /** Takes the socket's next snapshot, after the session has. */
  receive(snapshot: Snapshot): void {
    if (this.#request && (snapshot.version >= this.#request.doneAt || this.#showsItsEffect(snapshot))) {
      this.#cancelRequest();
      this.#request = null;
    }
    this.#findTakeback(snapshot);
    this.#noteDeclined(snapshot);
    this.around.changed();
  }

  takeBack(): void {
    const [takeback, seen] = [this.takeback, this.session.latest];
    if (!takeback || !seen) return;
    this.#send(
      () => this.#takeBack(takeback.seat, seen),
      (snapshot) => hasAskedSince(snapshot, takeback.seat, seen.version),
    );
  }

  abandon(): void {
    this.#propose((seat) => this.around.abandon(seat));
  }

  pause(): void {
    this.#propose((seat) => this.around.pause(seat));
  }

  /** Any player may start the clock again, without asking. */
  resume(): void {
    const [seat] = this.around.seats;
    if (seat === undefined) return;
    this.#send(
      () => this.around.resume(seat),
      (snapshot) => !snapshot.is_clock_paused,
    );
  }

  /** The asker's no withdraws the proposal. */
  answer(seat: number, agrees: boolean): void {
    const proposal = this.#open;
    if (!proposal) return;
    const vote = () =>
      this.around.vote(seat, proposal.version, agrees).catch((error) => {
        if (!hasCode(error, "no_such_proposal")) throw error;
        return this.around.glance(seat);
      });
    this.#send(vote, ({ proposal: later }) => {
      const isOpen = later?.version === proposal.version && later.declined_by === null;
      return !isOpen || (agrees && !later.waiting_for.includes(seat));
    });
  }

  dismiss(): void {
    this.#keepDeclined(null);
    this.around.changed();
  }

  stop(): void {
    this.#cancelRequest();
    this.#cancelGlance();
    this.#cancelForgetting?.();
  }

  get #open(): Proposal | null {
    const proposal = this.session.latest?.proposal;
    return proposal && proposal.declined_by === null ? proposal : null;
  }

  #propose(request: (seat: number) => Promise<Snapshot>): void {
    const [seat, seen] = [this.proposer, this.session.latest];
    if (seat === null || !seen) return;
    this.#send(
      () => request(seat),
      ({ proposal }) => proposal?.seat === seat && proposal.version > seen.version,
    );
  }

  /** The socket may be quicker than the answer. Once the effect is on the screen, the next press must count. */
  #send(request: () => Promise<Snapshot>, showsItsEffect: ShowsEffect): void {
    if (this.#request) return;
    this.#showsItsEffect = showsItsEffect;
    const reach = (state: { isLate: boolean; doneAt: number } | null) => {
      this.#request = state;
      this.around.changed();
    };
    this.#keepDeclined(null);
    this.session.putDown();
    reach({ isLate: false, doneAt: Infinity });
    this.#cancelRequest = withRetries(this.around.clock, request, {
      answered: ({ version }) => {
        this.session.expect(version);
        reach(version > (this.session.latest?.version ?? -1) ? { isLate: false, doneAt: version } : null);
      },
      late: () => reach({ isLate: true, doneAt: Infinity }),
      refused: (refusal) => {
        this.around.refused(refusal);
        reach(null);
      },
    });
  }

  /** Asks again for as long as only bots have moved since `seen`, so that it is still about the same step. */
  async #takeBack(seat: number, seen: Snapshot, version = seen.version): Promise<Snapshot> {
    try {
      return await this.around.takeBack(seat, version);
    } catch (error) {
      if (hasCode(error, "already_stored")) return this.around.glance(seat);
      if (!hasCode(error, "table_changed")) throw error;
      const present = await this.around.look(seat);
      if (hasAskedSince(present, seat, seen.version)) return present;
      if (!this.#haveOnlyBotsMoved(seen, present)) throw error;
      return this.#takeBack(seat, seen, present.version);
    }
  }

  #haveOnlyBotsMoved(seen: Snapshot, present: Snapshot): boolean {
    const isPersons = (seat: number | null) =>
      seat !== null && !present.seats[seat].bot && !present.seats[seat].stand_in;
    const [before, after] = [seen, present].map(({ view }) => choosers(this.around.game, view).filter(isPersons));
    return before.length === after.length && seen.cut?.version === present.cut?.version;
  }

  /** A spectator's snapshot does not say what a seat can take back, so a shared device asks. */
  #findTakeback({ seat, takeback, takebacks, view, is_over }: Snapshot): void {
    const { game, seats, clock, glance, changed } = this.around;
    this.#cancelGlance();
    if (!this.session.isShared || !takebacks || is_over) {
      this.#takeback = seat !== null && takeback ? { seat, way: takeback } : null;
      return;
    }
    const chooser = choosers(game, view)[latestChoice(game, view, seats)] ?? null;
    if (chooser !== this.#takeback?.seat) this.#takeback = null;
    if (chooser === null) return;
    const found = (way: Snapshot["takeback"]) => {
      this.#takeback = way && { seat: chooser, way };
      changed();
    };
    this.#cancelGlance = clock.after(BURST, () => {
      this.#cancelGlance = withRetries(clock, () => glance(chooser), {
        answered: (own) => found(own.takeback),
        late: () => {},
        refused: () => found(null),
      });
    });
  }

  #noteDeclined({ proposal, is_over }: Snapshot): void {
    if (is_over || this.#open) this.#keepDeclined(null);
    else if (proposal && proposal.declined_by !== null && proposal.version !== this.#lastDeclined) {
      const isNews = this.around.seats.includes(proposal.seat) && proposal.declined_by !== proposal.seat;
      this.#lastDeclined = proposal.version;
      this.#keepDeclined(isNews ? { is: "declined", proposal, by: proposal.declined_by } : null);
    } else if (!proposal && this.#declined) {
      this.#cancelForgetting ??= this.around.clock.after(NO_STAYS, () => this.dismiss());
    }
  }

  #keepDeclined(declined: Extract<Matter, { is: "declined" }> | null): void {
    this.#cancelForgetting?.();
    this.#cancelForgetting = null;
    this.#declined = declined;
  }
}

function hasAskedSince({ cuts, proposal }: Snapshot, seat: number, version: number): boolean {
  return [...cuts, proposal].some((each) => each?.seat === seat && each.version > version);
}

function hasCode(error: unknown, code: Refused["problem"]["code"]): boolean {
  return isRefusal(error, NOT_NOW) && error.problem.code === code;
}
