/** What the history says about the turns of this race. */

import { lastIndexWhere } from "../../shared/lists.ts";
import type { Disc, Moved, UitbrekersView } from "./types.ts";

export interface Throw {
  seat: number;
  dice: UitbrekersView["dice"];
  moves: Moved[];
}

/** In the order in which they were made. */
export function throwsIn({ history }: UitbrekersView): Throw[] {
  const throws: Throw[] = [];
  for (const event of history.slice(lastIndexWhere(history, ({ type }) => type === "race") + 1)) {
    const latest = throws[throws.length - 1];
    if (event.type === "take") throws.push({ seat: event.seat, dice: [], moves: [] });
    else if (event.type === "roll") latest.dice.push({ die: event.die, pips: event.pips, played: true });
    else if ("to" in event) latest.moves.push(event);
  }
  return throws;
}

/** The evidence for a seat's bet: whom it pushed in its latest turn, and whom it last pulled back. */
export function evidenceOf(throws: Throw[], seat: number): { pushed: Disc[]; pulled: Disc[] } {
  const own = throws.filter((each) => each.seat === seat);
  const latest = (type: Moved["type"]) =>
    own
      .map(({ moves }) => moves.filter((move) => move.type === type).map(({ disc }) => disc))
      .filter((discs) => discs.length)
      .pop() ?? [];
  return { pushed: latest("move"), pulled: latest("back") };
}
