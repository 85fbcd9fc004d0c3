/** De Uitbrekers as it unfolds: each event's time and sound, and the end of a race. */

import { lastOfType } from "../../shared/events.ts";
import { lastIndexWhere } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Beat } from "../../table/model/playback.ts";
import type { UitbrekersEvent, UitbrekersView } from "./types.ts";

/** How long a convict takes from one field to the next. */
export const HOP = 150;

const BEATS: Partial<Record<UitbrekersEvent["type"], Beat>> = {
  lead: { rest: 1100 },
  roll: { rest: 1100, sounds: [["dice"]] },
  board: { rest: 1900, sounds: [["rescue"]] },
  race_end: { rest: 2300 },
};

export function beat(event: UitbrekersEvent): Beat {
  if (!("to" in event)) return BEATS[event.type] ?? { rest: 0 };
  return {
    rest: HOP * (Math.abs(event.to - event.from) + 1) + 150,
    sounds: [[event.type === "move" ? "step" : "pull"]],
  };
}

export function interlude(before: UitbrekersView, after: UitbrekersView): UitbrekersView | null {
  if (after.race === before.race) return null;
  const history = after.history.slice(
    0,
    lastIndexWhere(after.history, ({ type }) => type === "race"),
  );
  const boats = lastOfType(history, "race_end")?.boats ?? before.boats;
  const cleared = { actor: null, player: null, prison: [], path: [], dice: [], moves: [] };
  return { ...before, ...cleared, race: after.race - 1, history, boats, scores: after.scores };
}

export function interludeTitle({ race }: UitbrekersView): string {
  return t("uitbrekers.raceOver", { number: race });
}
