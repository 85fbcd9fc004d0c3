/** A clock to turn by hand, a small game on a small server, and a network that does as it is told. */

import type { Cancel, Clock } from "../shared/clock.ts";
import { NOT_NOW, OFFLINE, Refused } from "../shared/refused.ts";
import type { Snapshot, View } from "../shared/wire.ts";
import { Consent, type Proposal } from "../table/model/consent.ts";
import { type Dial, Line, type LineState } from "../table/model/line.ts";
import { Session } from "../table/model/session.ts";

/** Lets promises run that are ready to. */
export async function settled(): Promise<void> {
  for (let turn = 0; turn < 8; turn++) await Promise.resolve();
}

export class HandClock implements Clock {
  now = 0;
  #timers = new Set<{ at: number; act: () => void }>();

  after(milliseconds: number, act: () => void): Cancel {
    const timer = { at: this.now + milliseconds, act };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  async pass(milliseconds: number): Promise<void> {
    const end = this.now + milliseconds;
    for (;;) {
      await settled();
      const [due] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!due) break;
      this.#timers.delete(due);
      this.now = due.at;
      due.act();
    }
    this.now = end;
  }
}

/** In each round, all bet at once and in secret; then these seats move, some in secret and some in the open. */
const MOVES = [
  { seat: 0, inSecret: true },
  { seat: 1, inSecret: true },
  { seat: 2, inSecret: true },
  { seat: 1, inSecret: false },
  { seat: 1, inSecret: false },
  { seat: 0, inSecret: false },
];
export const SEATS = [0, 1, 2];
export const ROUNDS = 3;
export const ROUND_LENGTH = SEATS.length + MOVES.length;
export const REST = 500;

interface Step {
  seat: number;
  prompt: string;
  step: string;
}

export interface ToyView {
  seat: number | null;
  round: number;
  inSecret: boolean;
  is_over: boolean;
  history: { seat: number; step: null }[];
}

export const toy = (view: View) => view as unknown as ToyView;

const GAME = {
  beat: () => ({ rest: REST }),
  isChance: () => false,
  choosesInSecret: (view: View) => toy(view).inSecret,
  interlude(before: View, after: View) {
    if (toy(after).round === toy(before).round) return null;
    return { ...before, history: after.history.slice(0, toy(after).round * ROUND_LENGTH) } as View;
  },
};

export class Server {
  steps: Step[] = [];
  version = 0;
  cuts: Snapshot["cuts"] = [];
  takebacks = false;
  proposal: Proposal | null = null;
  ending: Snapshot["ending"] = null;
  bots: number[] = [];
  deadlines: Snapshot["deadlines"] = [];
  /** Every state since the last cut, by version. */
  moments = new Map<number, Step[]>([[0, []]]);
  onChange = new Set<() => void>();

  get cut(): Snapshot["cut"] {
    return this.cuts[this.cuts.length - 1] ?? null;
  }

  waiting(steps = this.steps): number[] {
    const place = steps.length % ROUND_LENGTH;
    if (steps.length === ROUNDS * ROUND_LENGTH) return [];
    if (place >= SEATS.length) return [MOVES[place - SEATS.length].seat];
    return SEATS.filter((seat) => !steps.slice(steps.length - place).some((bet) => bet.seat === seat));
  }

  promptOf(seat: number | null, steps = this.steps): string | null {
    if (seat === null || !this.waiting(steps).includes(seat)) return null;
    const place = steps.length % ROUND_LENGTH;
    return `${this.cut?.version ?? 0}-${place < SEATS.length ? steps.length - place + seat : steps.length}`;
  }

  look(seat: number | null, version = this.version): Snapshot {
    const steps = this.moments.get(version) ?? [];
    const ending = version === this.version ? this.ending : null;
    const [waiting_for, prompt] = ending ? [[], null] : [this.waiting(steps), this.promptOf(seat, steps)];
    const is_over = this.waiting(steps).length === 0;
    const view: ToyView = {
      seat,
      is_over,
      round: Math.floor(steps.length / ROUND_LENGTH),
      inSecret: MOVES[(steps.length % ROUND_LENGTH) - SEATS.length]?.inSecret ?? true,
      history: steps.map((step) => ({ seat: step.seat, step: null })),
    };
    const seats = SEATS.map((each) => ({ stand_in: null, bot: this.bots.includes(each) ? "casual" : null }));
    const proposal = this.proposal && this.proposal.version <= version ? this.proposal : null;
    const { cut, cuts, takebacks, deadlines } = this;
    const terms = { cut, cuts, takebacks, takeback: this.#way(seat, steps), proposal, ending, deadlines };
    const facts = { version, seat, seats, waiting_for, prompt, is_over: is_over || ending !== null, ...terms };
    return { ...facts, legal: prompt ? ["left", "right"] : [], history_from: 0, view } as unknown as Snapshot;
  }

  answer(seat: number, prompt: string, step: string): Snapshot {
    if (prompt !== this.promptOf(seat)) {
      const stored = this.steps.find((each) => each.prompt === prompt);
      const code = !stored ? "cut_back" : stored.step === step ? "already_stored" : "answered_otherwise";
      throw new Refused(NOT_NOW, { code });
    }
    const { proposal } = this;
    if (proposal && !this.bots.includes(seat))
      this.proposal = proposal.declined_by === null ? { ...proposal, waiting_for: [], declined_by: seat } : null;
    this.#become([...this.steps, { seat, prompt, step }]);
    return this.look(seat);
  }

  /** As from another device. */
  move(seat = this.waiting()[0]): void {
    this.answer(seat, this.promptOf(seat) ?? "", "elsewhere");
  }

  takeBack(seat: number, seen: number): Snapshot {
    const isStored = [this.cut, this.proposal].some((each) => each?.seat === seat && each.version === seen + 1);
    if (seen !== this.version) throw new Refused(NOT_NOW, { code: isStored ? "already_stored" : "table_changed" });
    const way = this.#way(seat, this.steps);
    if (!way) throw new Refused(NOT_NOW, { code: "nothing_to_take_back" });
    if (way === "by_consent") return this.propose("takeback", seat);
    this.#carryOut("takeback", seat);
    return this.look(seat);
  }

  propose(kind: Proposal["kind"], seat: number): Snapshot {
    if (this.proposal?.declined_by === null) throw new Refused(NOT_NOW, { code: "proposal_open" });
    this.proposal = {
      kind,
      seat,
      version: this.version + 1,
      waiting_for: this.#others(seat),
      declined_by: null,
      undoes: [],
    };
    this.#become(this.steps);
    return this.look(seat);
  }

  vote(seat: number, version: number, agrees: boolean): Snapshot {
    const { proposal } = this;
    if (proposal?.version !== version) throw new Refused(NOT_NOW, { code: "no_such_proposal" });
    if (proposal.declined_by !== null) return this.look(seat);
    const waiting_for = proposal.waiting_for.filter((other) => agrees && other !== seat);
    this.proposal = { ...proposal, waiting_for, declined_by: agrees ? null : seat };
    if (agrees && !waiting_for.length) this.#carryOut(proposal.kind, proposal.seat);
    else this.#become(this.steps);
    return this.look(seat);
  }

  cutBack(length: number, seat: number | null = null): void {
    this.cuts = [...this.cuts, { version: this.version + 1, steps: length, seat, had_revealed: false }];
    this.proposal = null;
    this.moments.clear();
    this.#become(this.steps.slice(0, length));
  }

  #others(seat: number): number[] {
    return SEATS.filter((other) => other !== seat && !this.bots.includes(other));
  }

  #way(seat: number | null, steps: Step[]): Snapshot["takeback"] {
    const place = steps.map((step) => step.seat as number | null).lastIndexOf(seat);
    if (seat === null || place < 0 || !this.takebacks || !this.waiting(steps).length) return null;
    return place < steps.length - 1 && this.#others(seat).length ? "by_consent" : "at_once";
  }

  #carryOut(kind: Proposal["kind"], seat: number): void {
    if (kind === "takeback") {
      this.cutBack(this.steps.map((step) => step.seat).lastIndexOf(seat), seat);
    } else {
      [this.ending, this.proposal] = ["abandoned", null];
      this.#become(this.steps);
    }
  }

  #become(steps: Step[]): void {
    this.steps = steps;
    this.moments.set(++this.version, steps);
    for (const tell of this.onChange) tell();
  }
}

/** What becomes of one request: how long each way takes, or `null` where it is lost without a word. */
export interface Fate {
  there: number | null;
  back: number | null | "fails";
}

export const PROMPTLY: Fate = { there: 10, back: 10 };

/** A `Session` with its `Consent` and its `Line`, joined as the page joins them. */
export class Device {
  clock = new HandClock();
  session: Session;
  consent: Consent;
  line: Line;
  lineState: LineState = { is: "connecting" };
  refusals: Refused[] = [];
  /** For the next requests, in order. */
  fates: Fate[] = [];
  socketDelay = 10;
  /** Makes the socket that is open go deaf, without closing it. */
  stall: () => void = () => {};
  onChange: () => void = () => {};
  #fault: unknown;

  constructor(
    readonly seats: number[],
    readonly server = new Server(),
  ) {
    this.session = new Session(
      {
        game: GAME,
        seats,
        clock: this.clock,
        pace: (rest) => rest,
        timeUntil: (deadline) => Date.parse(deadline) - this.clock.now,
        look: (seat) => this.#request(() => server.look(seat)),
        answer: (seat, prompt, step) => this.#request(() => server.answer(seat, prompt, step)),
        expect: (version) => this.line.expect(version),
        refused: (refusal) => this.refusals.push(refusal),
        changed: () => this.#watch(),
      },
      server.version,
    );
    const look = (seat: number) => this.#request(() => server.look(seat));
    this.consent = new Consent(this.session, {
      game: GAME,
      seats,
      clock: this.clock,
      look,
      glance: look,
      takeBack: (seat, version) => this.#request(() => server.takeBack(seat, version)),
      abandon: (seat) => this.#request(() => server.propose("abandon", seat)),
      pause: (seat) => this.#request(() => server.propose("pause", seat)),
      resume: look,
      vote: (seat, proposal, agrees) => this.#request(() => server.vote(seat, proposal, agrees)),
      refused: (refusal) => this.refusals.push(refusal),
      changed: () => this.#watch(),
    });
    const receive = (snapshot: Snapshot) => {
      this.session.receive(snapshot);
      this.consent.receive(snapshot);
    };
    const state = (latest: LineState) => {
      this.lineState = latest;
    };
    const on = { snapshot: receive, company: () => {}, state };
    this.line = new Line(this.#dial, this.clock, { since: server.version }, on);
    this.line.connect();
  }

  get showing() {
    return this.session.showing;
  }

  /** Sends a step for the choice on show, if there is one. */
  choose(step = "left"): void {
    if (this.showing.is === "choosing") this.session.send(this.showing.prompt, step);
  }

  async pass(milliseconds: number): Promise<void> {
    await this.clock.pass(milliseconds);
    if (this.#fault) throw this.#fault;
  }

  /** Thrown from inside a promise, a failed assertion would end the whole run, unshrunk. */
  #watch(): void {
    try {
      this.onChange();
    } catch (fault) {
      this.#fault ??= fault;
    }
  }

  #request(serve: () => Snapshot): Promise<Snapshot> {
    const { there, back } = this.fates.shift() ?? PROMPTLY;
    return new Promise((resolve, reject) => {
      if (there === null) return;
      this.clock.after(there, () => {
        let reply: () => void;
        try {
          const snapshot = serve();
          reply = () => resolve(snapshot);
        } catch (refusal) {
          reply = () => reject(refusal);
        }
        if (back === "fails") reject(new Refused(OFFLINE));
        else if (back !== null) this.clock.after(back, reply);
      });
    });
  }

  #dial: Dial = ({ since }, hear) => {
    const { server, clock } = this;
    const seat = this.seats.length === 1 ? this.seats[0] : null;
    let [isOpen, sent, busyUntil] = [true, Math.min(since ?? Infinity, server.version - 1), 0];
    const deliver = (message: Parameters<typeof hear>[0]) => {
      busyUntil = Math.max(busyUntil, clock.now + this.socketDelay);
      clock.after(busyUntil - clock.now, () => isOpen && hear(message));
    };
    const sendNews = () => {
      for (const version of server.moments.keys()) if (version > sent) deliver(server.look(seat, version));
      sent = server.version;
    };
    const beat = () => {
      deliver({ present: [], absent: [], spectators: 0, screens: 0, may_host: false, now: "" });
      if (isOpen) clock.after(10_000, beat);
    };
    server.onChange.add(sendNews);
    sendNews();
    beat();
    this.stall = () => {
      isOpen = false;
      server.onChange.delete(sendNews);
    };
    return { hangUp: this.stall };
  };
}
