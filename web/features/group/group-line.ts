/** Follows a group over its socket. */

import type { Clock } from "../../shared/clock.ts";
import type { Schemas, TalkNews } from "../../shared/wire.ts";
import { type Dial, type LineState, SteadySocket } from "../../table/model/steady-socket.ts";

type Group = Schemas["GroupSnapshot"];
type News = Schemas["GroupNews"] | Schemas["Pulse"] | TalkNews;

interface Listener {
  group(group: Group): void;
  talk(news: TalkNews): void;
  state(state: LineState): void;
}

export class GroupLine extends SteadySocket<Schemas["GroupHello"], News> {
  #shown = -1;

  constructor(
    dial: Dial<Schemas["GroupHello"], News>,
    clock: Clock,
    private readonly token: string,
    private readonly on: Listener,
  ) {
    super(dial, clock, on.state);
  }

  /** A request's answer may overtake the socket, or lag behind it. */
  answered(group: Group): void {
    if (group.version <= this.#shown) return;
    this.expect(group.version);
    this.#show(group);
  }

  protected greeting(): Schemas["GroupHello"] {
    this.#shown = -1; // a backup may have been restored
    return { token: this.token };
  }

  protected receive(news: News): void {
    if ("talk" in news) this.on.talk(news);
    if (!("group" in news)) return;
    this.reached(news.group.version);
    if (news.group.version >= this.#shown) this.#show(news.group);
  }

  #show(group: Group): void {
    this.#shown = group.version;
    this.on.group(group);
  }
}
