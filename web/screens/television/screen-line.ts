/** Follows what the server knows of a screen: its code, and the group that it shows. */

import type { Clock } from "../../shared/clock.ts";
import type { Schemas } from "../../shared/wire.ts";
import { type Dial, type LineState, SteadySocket } from "../../table/model/steady-socket.ts";

export type ScreenState = Schemas["ScreenState"];
export type GroupOutline = Schemas["GroupOutline"];
type Greeting = { token: string };
type News = Schemas["ScreenNews"] | Schemas["Pulse"];

interface Listener {
  screen(state: ScreenState): void;
  state(state: LineState): void;
}

export function isDetached(state: LineState): boolean {
  return state.is === "broken" && state.refusal.problem.code === "screen_detached";
}

export class ScreenLine extends SteadySocket<Greeting, News> {
  constructor(
    dial: Dial<Greeting, News>,
    clock: Clock,
    private readonly token: string,
    private readonly on: Listener,
  ) {
    super(dial, clock, on.state);
  }

  protected greeting(): Greeting {
    return { token: this.token };
  }

  protected receive(news: News): void {
    if (!("screen" in news)) return;
    this.reached(news.screen.group?.version ?? 0);
    this.on.screen(news.screen);
  }
}
