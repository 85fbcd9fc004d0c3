/**
 * One device at a live table: what it shows, who holds it, and what it has sent. It knows no browser.
 *
 * The playback only ever gets the socket's snapshots: one person's own, or a spectator's where several share the device.
 * There, a seat's view exists only inside `Turn`, and leaves only by `showing` while its owner chooses.
 */

import type { Cancel, Clock } from "../../shared/clock.ts";
import { isRefusal, NOT_NOW, type Refused } from "../../shared/refused.ts";
import { withRetries } from "../../shared/retries.ts";
import type { Snapshot, View } from "../../shared/wire.ts";
import { Hurry } from "./hurry.ts";
import { type Pacing, type Picture, Playback } from "./playback.ts";
import type { Audience, Progress, Showing } from "./showing.ts";

export interface Surroundings {
  game: Pacing & { choosesInSecret(view: View): boolean };
  /** The seats of the people at this device. */
  seats: number[];
  clock: Clock;
  pace(milliseconds: number): number;
  /** In milliseconds. */
  timeUntil(deadline: string): number;
  look(seat: number): Promise<Snapshot>;
  answer(seat: number, prompt: string, step: string): Promise<Pick<Snapshot, "version">>;
  /** The server is known to be at this version, which the socket has not brought yet. */
  expect(version: number): void;
  /** The step for this prompt does not count. */
  refused(refusal: Refused, prompt: string): void;
  changed(): void;
}

/** A seat's open choice, with its own picture of the table. */
interface Asked {
  seat: number;
  prompt: string;
  legal: string[];
  version: number;
  picture: Picture;
  /** Whether it is made behind the curtain. */
  inSecret: boolean;
}

type Turn =
  | { is: "none" }
  | { is: "curtain"; seat: number }
  | { is: "fetching"; seat: number; inSecret: boolean; isLate: boolean }
  | { is: "choosing"; asked: Asked; peeking: boolean }
  | { is: "sending"; asked: Asked; step: string; progress: Progress }
  | { is: "refused"; refusal: Refused };

const NONE: Turn = { is: "none" };
/** While this device's clock runs, the moves before its turn may take this share of the time left, or else `LEAST_SHOW`. */
const SHOWS_SHARE = 0.01;
const LEAST_SHOW = 1500;

/** Those of these seats for whose own people the table waits. */
export function awaited({ waiting_for, seats }: Snapshot, held: number[]): number[] {
  return waiting_for.filter((seat) => held.includes(seat) && !seats[seat].stand_in);
}

/** The one of these seats whose clock runs out first, if any of theirs runs. */
export function firstDue({ deadlines }: Snapshot, seats: number[]): { seat: number; deadline: string } | null {
  const running = seats.flatMap((seat) => (deadlines[seat] ? [{ seat, deadline: deadlines[seat] }] : []));
  return running.sort((a, b) => Date.parse(a.deadline) - Date.parse(b.deadline))[0] ?? null;
}

export class Session {
  /** The last that the socket has brought, even while the board still shows an earlier one. */
  latest: Snapshot | null = null;
  readonly isShared: boolean;
  #playback: Playback<Snapshot>;
  #hurry: Hurry;
  #turn = NONE;
  /** Ends the look that the turn is waiting for. */
  #cancel: Cancel = () => {};
  /** A step is sent until it is answered, even if the table has moved on: only the answer says whether it counts. */
  #deliveries = new Set<Cancel>();

  /** Nobody is asked to choose at a version before `newest`, the highest that the server is known to have. */
  constructor(
    private readonly around: Surroundings,
    private newest: number,
  ) {
    this.isShared = around.seats.length > 1;
    this.#playback = new Playback({
      game: around.game,
      clock: around.clock,
      pace: around.pace,
      changed: () => this.#settle(),
    });
    this.#hurry = new Hurry(this.#playback, around.clock, () => this.#settle());
  }

  get showing(): Showing {
    const [now, turn] = [this.#playback.now, this.#turn];
    if (!now) return { is: "connecting" };
    const { picture, moment, isInterlude, hasRested } = now;
    if (isInterlude) return { is: "interlude", picture, asks: hasRested };
    switch (turn.is) {
      case "none":
        return moment.is_over && hasRested ? { is: "result", picture, snapshot: moment } : { is: "watching", picture };
      case "curtain":
        return { is: "curtain", seat: turn.seat, lifted: false, isLate: false };
      case "fetching": {
        const { seat, isLate } = turn;
        return turn.inSecret
          ? { is: "curtain", seat, lifted: true, isLate }
          : { is: "fetching", picture, seat, isLate };
      }
      case "choosing": {
        const { seat, prompt, legal, inSecret } = turn.asked;
        const audience: Audience = !this.isShared || inSecret ? "own" : turn.peeking ? "peeking" : "everyone";
        const isOwnPicture = this.isShared && audience !== "everyone";
        return { is: "choosing", picture: isOwnPicture ? turn.asked.picture : picture, seat, prompt, legal, audience };
      }
      case "sending": {
        const { seat, prompt, inSecret } = turn.asked;
        return { is: "sending", picture, seat, prompt, step: inSecret ? null : turn.step, progress: turn.progress };
      }
      default:
        return { is: "refused", picture, refusal: turn.refusal };
    }
  }

  /** The last moment that has been shown whole. */
  get seen(): Snapshot | null {
    const { now } = this.#playback;
    return now && !now.isInterlude ? now.moment : null;
  }

  /** Takes the socket's next snapshot. */
  receive(snapshot: Snapshot): void {
    const previous = this.latest?.version ?? -1;
    if (snapshot.version === previous) return; // a new connection starts with the present, seen or not
    const isRestored = snapshot.version < previous; // the server has gone back to a backup
    this.newest = Math.max(isRestored ? 0 : this.newest, snapshot.version);
    this.latest = snapshot;
    if (isRestored || previous < (snapshot.cut?.version ?? -1)) {
      this.#enter(NONE);
      this.#playback.startOver(snapshot);
    } else {
      this.#playback.add(snapshot);
      if (this.#isOvertakenBy(snapshot)) this.#enter(NONE);
      else this.#confirmSecretChoice(snapshot);
    }
    this.#playback.hurry(this.#timeToShow(snapshot));
    this.#settle();
  }

  /** Goes on from the end of a round or a race, or asks again after a refusal. */
  proceed(): void {
    if (this.#turn.is === "refused") this.#enter(NONE);
    this.#playback.proceed();
    this.#settle();
  }

  /** Shows the bots' moves quickly, up to the next turn of a person or the end of the round. */
  hurry(): void {
    if (this.#turn.is !== "none") return;
    this.#hurry.start();
    this.#settle();
  }

  /** The person that the curtain names says that they hold the device. */
  lift(): void {
    if (this.#turn.is === "curtain") this.#fetch(this.#turn.seat, true);
    this.#settle();
  }

  peek(peeking: boolean): void {
    if (this.#turn.is !== "choosing" || !this.isShared) return;
    this.#turn = { ...this.#turn, peeking };
    this.#playback.forgetNews();
    this.#settle();
  }

  /** Nobody is known to hold the device any more. */
  putDown(): void {
    if (this.#isBehindCurtain()) this.#enter(NONE);
    this.peek(false);
    this.#settle();
  }

  send(prompt: string, step: string): void {
    if (this.#turn.is !== "choosing" || this.#turn.asked.prompt !== prompt) return;
    const { asked } = this.#turn;
    const isOnShow = () => this.#turn.is === "sending" && this.#turn.asked === asked;
    const reach = (progress: Progress) => {
      if (isOnShow()) this.#turn = { is: "sending", asked, step, progress };
      this.#settle();
    };
    const finish = (refusal?: Refused) => {
      this.#deliveries.delete(cancel);
      if (refusal && isOnShow()) this.#enter(NONE);
      if (refusal) this.around.refused(refusal, prompt);
      reach("stored");
    };
    this.#enter({ is: "sending", asked, step, progress: "sent" });
    const cancel = withRetries(this.around.clock, () => this.#deliver(asked, step), {
      answered: ({ version, refusal }) => {
        this.expect(version);
        finish(refusal);
      },
      late: () => reach("late"),
      refused: finish,
    });
    this.#deliveries.add(cancel);
    this.#playback.skipRest();
    this.#settle();
  }

  /** The server is known to have reached this version. */
  expect(version: number): void {
    this.newest = Math.max(this.newest, version);
    if (version > (this.latest?.version ?? -1)) this.around.expect(version);
  }

  stop(): void {
    this.#cancel();
    for (const cancel of this.#deliveries) cancel();
    this.#hurry.stop();
    this.#playback.stop();
  }

  /** In which the playback must catch up. */
  #timeToShow(snapshot: Snapshot): number {
    const due = firstDue(snapshot, this.around.seats);
    return due ? Math.max(LEAST_SHOW, SHOWS_SHARE * this.around.timeUntil(due.deadline)) : Infinity;
  }

  /** Whether a shared device is passed around for answers to a proposal, so that it must lie open. */
  get #isConsulted(): boolean {
    return this.isShared && this.around.seats.some((seat) => this.latest?.proposal?.waiting_for.includes(seat));
  }

  /** Gives a version at which the choice is past. A refusal does not name one, so that takes a look. */
  async #deliver({ seat, prompt }: Asked, step: string): Promise<{ version: number; refusal?: Refused }> {
    try {
      return { version: (await this.around.answer(seat, prompt, step)).version };
    } catch (error) {
      if (!isRefusal(error, NOT_NOW)) throw error;
      const { version } = await this.around.look(seat);
      return { version, refusal: error.problem.code === "already_stored" ? undefined : error };
    }
  }

  #enter(turn: Turn): void {
    this.#cancel();
    this.#turn = turn;
  }

  /** Whether the news ends the turn: another tab, or a bot that stands in, may have answered. */
  #isOvertakenBy(news: Snapshot): boolean {
    const turn = this.#turn;
    if (turn.is === "none" || turn.is === "refused") return true;
    if (this.#isConsulted && turn.is !== "sending") return true;
    if ("asked" in turn && news.version <= turn.asked.version) return false;
    if (!this.isShared) return turn.is === "choosing" && news.prompt !== turn.asked.prompt;
    if (!awaited(news, this.around.seats).includes("asked" in turn ? turn.asked.seat : turn.seat)) return true;
    return turn.is !== "sending" && !this.#isBehindCurtain();
  }

  /** Lets what is due follow from what has just happened, and tells of the change. */
  #settle(): void {
    const turn = this.#turn;
    const isUnanswered = turn.is === "sending" && turn.progress !== "stored";
    this.#playback.pause(this.isShared && (isUnanswered || this.#isBehindCurtain()));
    if (this.#isStepDrawn()) this.#enter(NONE);
    if (this.#turn.is === "none") this.#beginTurn();
    this.#hurry.follow();
    this.around.changed();
  }

  #isBehindCurtain(): boolean {
    const turn = this.#turn;
    if (turn.is === "choosing") return turn.asked.inSecret;
    return turn.is === "curtain" || (turn.is === "fetching" && turn.inSecret);
  }

  /** Whether the board has got past the choice whose step was sent. */
  #isStepDrawn(): boolean {
    const [turn, shown] = [this.#turn, this.#playback.now?.moment];
    if (turn.is !== "sending" || !shown || shown.version <= turn.asked.version) return false;
    return this.isShared ? turn.progress === "stored" : shown.prompt !== turn.asked.prompt;
  }

  #beginTurn(): void {
    const { now, isCaughtUp } = this.#playback;
    if (!now || !isCaughtUp || now.moment.version < this.newest || this.#isConsulted) return;
    const [seat] = awaited(now.moment, this.around.seats);
    if (seat === undefined) return;
    if (!this.isShared) this.#ask(seat, now.moment, false);
    else if (!this.around.game.choosesInSecret(now.moment.view)) this.#fetch(seat, false);
    else if (now.hasRested) {
      this.#enter({ is: "curtain", seat });
      this.#playback.pause(true);
    }
  }

  #ask(seat: number, { prompt, legal, version, view }: Snapshot, inSecret: boolean): void {
    const asked = prompt !== null && { seat, prompt, legal, version, picture: { view, before: null }, inSecret };
    this.#enter(asked ? { is: "choosing", asked, peeking: false } : NONE);
  }

  #fetch(seat: number, inSecret: boolean): void {
    this.#enter({ is: "fetching", seat, inSecret, isLate: false });
    this.#look(
      seat,
      (own) => {
        // The view must be that of the choice for which the curtain was lifted, or of the table that lies open.
        const isAsExpected = inSecret
          ? own.version >= this.newest && this.around.game.choosesInSecret(own.view)
          : own.version === this.#playback.now?.moment.version;
        if (isAsExpected) this.#ask(seat, own, inSecret);
        else if (inSecret && own.version < this.newest) this.#fetch(seat, true);
        else this.#enter(NONE);
      },
      () => {
        this.#turn = { is: "fetching", seat, inSecret, isLate: true };
      },
    );
  }

  /** A spectator's snapshot has no prompt, so a seat that is still awaited may be so for another choice. */
  #confirmSecretChoice(news: Snapshot): void {
    const turn = this.#turn;
    if (turn.is !== "choosing" || !turn.asked.inSecret || news.version <= turn.asked.version) return;
    const { seat, prompt } = turn.asked;
    this.#cancel();
    this.#look(seat, (own) => (own.prompt === prompt ? this.#ask(seat, own, true) : this.#enter(NONE)));
  }

  #look(seat: number, then: (own: Snapshot) => void, ifLate = () => {}): void {
    this.#cancel = withRetries(this.around.clock, () => this.around.look(seat), {
      answered: (own) => {
        this.expect(own.version);
        then(own);
        this.#settle();
      },
      late: () => {
        ifLate();
        this.#settle();
      },
      refused: (refusal) => {
        this.#enter({ is: "refused", refusal });
        this.#settle();
      },
    });
  }
}
