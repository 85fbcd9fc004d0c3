/** De Uitbrekers as it unfolds: each event's time, how the players feel about it, and the end of a race. */

import { lastOfType } from "../../shared/events.ts";
import { lastIndexWhere } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Feeling } from "../../table/game.ts";
import type { Beat } from "../../table/model/playback.ts";
import { isMotionWanted } from "../../table/motion.tsx";
import { beatOf } from "./beats.ts";
import { WHITE } from "./pieces.ts";
import type { UitbrekersEvent, UitbrekersView } from "./types.ts";

export function beat(event: UitbrekersEvent): Beat {
  // Without motion there is no scoring show to wait for.
  return event.type === "race_end" && !isMotionWanted() ? { rest: 2300, sounds: [["horn"]] } : beatOf(event);
}

/** Whether a move is good for a player depends on their bet. So these follow only from the dice and from mischief. */
export function feelings(event: UitbrekersEvent): Feeling[] {
  if (event.type === "roll" && event.die !== WHITE && event.pips === 6) return [{ seat: event.seat, is: "pleased" }];
  if (event.type === "roll" && event.die === WHITE && event.pips === 1) return [{ seat: event.seat, is: "dismayed" }];
  if (event.type === "lead") return [{ seat: event.seat, is: "pleased" }];
  const isMischief = "to" in event && (event.covers !== null || (event.type === "back" && event.from - event.to > 3));
  return isMischief ? [{ seat: event.seat, is: "mischievous" }] : [];
}

export function interlude(before: UitbrekersView, after: UitbrekersView): UitbrekersView | null {
  if (after.race === before.race) return null;
  const history = after.history.slice(
    0,
    lastIndexWhere(after.history, ({ type }) => type === "race"),
  );
  const boats = lastOfType(history, "race_end")?.boats ?? before.boats;
  const cleared = { actor: null, player: null, prison: [], path: [], dice: [], moves: [], orders: [] };
  return { ...before, ...cleared, race: after.race - 1, history, boats, scores: after.scores };
}

export function interludeTitle({ race }: UitbrekersView): string {
  return t("uitbrekers.raceOver", { number: race });
}
