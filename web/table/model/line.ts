/** Follows a table over its socket: its snapshots, who is there, and the talk. It also sends steps. */

import type { Clock } from "../../shared/clock.ts";
import type { Company, Hello, Problem, Schemas, Snapshot, TalkNews, View } from "../../shared/wire.ts";
import { type Dial as AnyDial, type LineState, SteadySocket } from "./steady-socket.ts";

export { LONGEST_LAG, LONGEST_SILENCE } from "./steady-socket.ts";
export type { LineState };

/** A step that has no receipt after so long is also sent as a request, since the socket may have died unnoticed. */
export const RECEIPT_PATIENCE = 1000;

type Receipt = Schemas["Receipt"];
type News = Snapshot | Company | TalkNews | Receipt;
type Stored = Pick<Snapshot, "version">;
export type Message = News | Problem;
export type Dial = AnyDial<Hello, News>;

export interface Listener {
  snapshot(snapshot: Snapshot): void;
  company(company: Company): void;
  talk?(news: TalkNews): void;
  state(state: LineState): void;
}

export class Line extends SteadySocket<Hello, News> {
  #since: number | null;
  #history: View["history"] = [];
  /** By prompt, the steps that wait for their receipts. Each is told its version, or `null` if none will come. */
  #waiting = new Map<Receipt["answered"], (version: number | null) => void>();

  constructor(
    dial: Dial,
    clock: Clock,
    private readonly hello: Pick<Hello, "token" | "also" | "since" | "screen">,
    private readonly on: Listener,
  ) {
    super(dial, clock, on.state);
    this.#since = hello.since ?? null;
  }

  /**
   * Sends a step on the socket, which is quicker than a request. Unless a receipt soon says that it is stored, `request`
   * sends it again, and so gets the reason for any refusal. The server stores a step only once.
   */
  answer(answer: Schemas["SocketAnswer"], request: () => Promise<Stored>): Promise<Stored> {
    if (this.#waiting.has(answer.prompt) || !this.say(answer)) return request();
    return new Promise((resolve, reject) => {
      let isRequested = false;
      const requestOnce = () => {
        if (!isRequested) request().then(resolve, reject);
        isRequested = true;
      };
      const cancel = this.clock.after(RECEIPT_PATIENCE, requestOnce);
      this.#waiting.set(answer.prompt, (version) => {
        this.#waiting.delete(answer.prompt);
        cancel();
        if (version === null) requestOnce();
        else resolve({ version });
      });
    });
  }

  override stop(): void {
    super.stop();
    for (const tell of this.#waiting.values()) tell(null);
  }

  protected greeting(): Hello {
    return { ...this.hello, since: this.#since, history: "new", company: true, talk: Boolean(this.on.talk) };
  }

  protected receive(news: News): void {
    if ("answered" in news) this.#waiting.get(news.answered)?.(news.stored_in);
    if ("present" in news) this.on.company(news);
    if ("talk" in news) this.on.talk?.(news);
    if (!("view" in news)) return;
    this.#history = [...this.#history.slice(0, news.history_from), ...news.view.history] as View["history"];
    this.#since = news.version;
    this.reached(news.version);
    this.on.snapshot({ ...news, view: { ...news.view, history: this.#history } as View });
  }
}
