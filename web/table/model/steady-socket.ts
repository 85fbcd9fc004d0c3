/** Keeps a socket open, whatever the network or a sleeping phone does to it. It knows no browser. */

import type { Cancel, Clock } from "../../shared/clock.ts";
import { CLOSE_CODES, OFFLINE, Refused, UNAVAILABLE } from "../../shared/refused.ts";
import type { Problem } from "../../shared/wire.ts";

export type LineState =
  | { is: "connecting" }
  | { is: "open" }
  /** The socket looked open, but what was due did not come. A new one is being tried. */
  | { is: "quiet" }
  | { is: "broken"; refusal: Refused };

export interface Socket {
  /** After this, the socket reports nothing more. */
  hangUp(): void;
  /** Only a server's socket takes further messages. */
  send?(message: object): void;
}

/** Opens a socket and sends its first message. */
export type Dial<Greeting, News> = (
  hello: Greeting,
  hear: (message: News | Problem) => void,
  closed: (code: number) => void,
) => Socket;

const [FIRST_RETRY, LAST_RETRY, LASTING_TROUBLE_RETRY] = [250, 4000, 30_000];
/** The server gives a sign of life every ten seconds. */
export const LONGEST_SILENCE = 15_000;
/** For a version that is known to exist. */
export const LONGEST_LAG = 4000;

export abstract class SteadySocket<Greeting, News extends object> {
  #state: LineState = { is: "connecting" };
  #problem: Partial<Problem> = {};
  #retry = FIRST_RETRY;
  #socket: Socket | null = null;
  #hasHeard = false;
  #cancelTimer: Cancel = () => {};
  #overdue: { version: number; cancel: Cancel } | null = null;

  constructor(
    private readonly dial: Dial<Greeting, News>,
    protected readonly clock: Clock,
    private readonly report: (state: LineState) => void,
  ) {}

  protected abstract greeting(): Greeting;

  protected abstract receive(news: News): void;

  /** Replaces any socket by a new one, which brings what was missed. */
  connect(): void {
    this.stop();
    this.#problem = {};
    this.#socket = this.dial(
      this.greeting(),
      (message) => this.#hear(message),
      (code) => this.fail(code > CLOSE_CODES ? code - CLOSE_CODES : OFFLINE),
    );
    this.#setTimer(LONGEST_SILENCE, () => this.#goQuiet());
  }

  /** The server has reached this version, so a socket that does not bring it soon has stalled. */
  expect(version: number): void {
    if (this.#state.is !== "open") return;
    this.#overdue ??= { version, cancel: this.clock.after(LONGEST_LAG, () => this.#goQuiet()) };
  }

  fail(status: number): void {
    this.stop();
    const refusal = new Refused(status, this.#problem);
    // At random, so that a restarted server does not get everyone at once.
    if (refusal.isPassing) this.#setTimer(this.#retry * (0.5 + Math.random()), () => this.connect());
    else if (status === UNAVAILABLE) this.#setTimer(LASTING_TROUBLE_RETRY, () => this.connect());
    this.#retry = Math.min(2 * this.#retry, LAST_RETRY);
    this.#become({ is: "broken", refusal });
  }

  stop(): void {
    this.#cancelTimer();
    this.#expectNothing();
    this.#socket?.hangUp();
    this.#socket = null;
    this.#hasHeard = false;
  }

  /** Sends a message if the socket has been working so far, and says whether it did. */
  protected say(message: object): boolean {
    if (!this.#hasHeard || !this.#socket?.send) return false;
    this.#socket.send(message);
    return true;
  }

  /** The socket has brought this version of what it follows, and so it works. */
  protected reached(version: number): void {
    this.#retry = FIRST_RETRY;
    this.#hasHeard = true;
    if (version >= (this.#overdue?.version ?? 0)) this.#expectNothing();
    if (this.#state.is !== "open") this.#become({ is: "open" });
  }

  #hear(message: News | Problem): void {
    this.#setTimer(LONGEST_SILENCE, () => this.#goQuiet());
    if ("detail" in message) this.#problem = message;
    else this.receive(message);
  }

  #goQuiet(): void {
    this.connect();
    if (this.#state.is !== "broken") this.#become({ is: "quiet" });
  }

  #expectNothing(): void {
    this.#overdue?.cancel();
    this.#overdue = null;
  }

  #setTimer(milliseconds: number, act: () => void): void {
    this.#cancelTimer();
    this.#cancelTimer = this.clock.after(milliseconds, act);
  }

  #become(state: LineState): void {
    this.#state = state;
    this.report(state);
  }
}
