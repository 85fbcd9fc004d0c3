/** Follows a table over its socket: its snapshots, who is there, and the talk. */

import type { Clock } from "../../shared/clock.ts";
import type { Company, Hello, Problem, Snapshot, TalkNews, View } from "../../shared/wire.ts";
import { type Dial as AnyDial, type LineState, SteadySocket } from "./steady-socket.ts";

export { LONGEST_LAG, LONGEST_SILENCE } from "./steady-socket.ts";
export type { LineState };

type News = Snapshot | Company | TalkNews;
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

  constructor(
    dial: Dial,
    clock: Clock,
    private readonly hello: Pick<Hello, "token" | "also" | "since" | "screen">,
    private readonly on: Listener,
  ) {
    super(dial, clock, on.state);
    this.#since = hello.since ?? null;
  }

  protected greeting(): Hello {
    return { ...this.hello, since: this.#since, history: "new", company: true, talk: Boolean(this.on.talk) };
  }

  protected receive(news: News): void {
    if ("present" in news) this.on.company(news);
    if ("talk" in news) this.on.talk?.(news);
    if (!("view" in news)) return;
    this.#history = [...this.#history.slice(0, news.history_from), ...news.view.history] as View["history"];
    this.#since = news.version;
    this.reached(news.version);
    this.on.snapshot({ ...news, view: { ...news.view, history: this.#history } as View });
  }
}
