/** De Uitbrekers as it unfolds: each event's words and time, and the end of a race. */

import { allOfType, lastOfType } from "../../shared/events.ts";
import { lastIndexWhere } from "../../shared/lists.ts";
import { type Blanks, listed, t } from "../../shared/texts.ts";
import type { UitbrekersEvent, UitbrekersView } from "./types.ts";
import { betInWords, colourName } from "./words.ts";

/** How long a convict takes from one field to the next. */
export const HOP = 150;

const BEATS: Partial<Record<UitbrekersEvent["type"], { rest: number; sound?: string }>> = {
  lead: { rest: 1100 },
  roll: { rest: 1100, sound: "rattle" },
  board: { rest: 1900, sound: "up" },
  race_end: { rest: 2300 },
};

export function beat(event: UitbrekersEvent) {
  if (!("to" in event)) return BEATS[event.type] ?? { rest: 0 };
  return { rest: HOP * (Math.abs(event.to - event.from) + 1) + 150, sound: event.type === "move" ? "tap" : "down" };
}

export function tell(event: UitbrekersEvent, names: string[], view: UitbrekersView): string | null {
  const name = "seat" in event ? names[event.seat] : undefined;
  const colour = "disc" in event ? colourName(event.disc) : undefined;
  const say = (key: string, values?: Blanks) => t(`uitbrekers.log.${key}`, { name, colour, ...values });
  const { races, path_length } = view.options;
  switch (event.type) {
    case "race":
      return races > 1 ? say("race", { number: event.number, races }) : null;
    case "bet":
      return event.bet ? say("bet.seen", { bet: betInWords(event.bet) }) : say("bet");
    case "lead":
      return say("lead");
    case "take": {
      const first = view.history.indexOf(event) + 1;
      const rolls = allOfType(view.history.slice(first, first + event.dice.length), "roll");
      const shown = rolls.map(({ die, pips }) => `${colourName(die)}\u00a0${pips}`);
      return shown.length ? say("roll", { rolls: listed(shown) }) : null;
    }
    case "move":
    case "back": {
      const { type, to, covers } = event;
      if (to === path_length) return null;
      return say(to ? `${type}${covers ? ".onto" : ""}` : "cell", {
        field: to,
        covers: covers ? colourName(covers) : "",
      });
    }
    case "board":
      return say("board", { boat: event.boat });
    case "lapse":
      return say("lapse", { dice: listed(event.dice.map(colourName)), count: event.dice.length });
    case "race_end":
      return say(event.by_white_die ? "end.white" : "end");
    case "reveal":
      return say("reveal", { count: event.points });
    default:
      return null;
  }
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
