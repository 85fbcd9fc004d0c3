/** How long each event stays on show, and how it sounds. Times are in milliseconds at the normal speed. */

import { lastOfType } from "../../shared/events.ts";
import type { Schemas } from "../../shared/wire.ts";
import type { Beat, SoundName } from "../../table/model/playback.ts";

type UitbrekersEvent = Schemas["UitbrekersEvent"];

// A player's own last move and three turns with four dice each must fit into eight seconds.
const [ROLL, MOVE, BOARDING] = [620, 450, 490];
/** The dice show their pips after this. */
export const TUMBLE = 330;
export const BREAK_OUT = 1900;

/** How long a convict is under way. He arrives before the next one sets off. */
export function travelTime(fields: number): number {
  return Math.min(MOVE - 10, 190 + 55 * fields);
}

/** The hop from the jetty into a boat. */
export const EMBARKING = 480;

/** When the move among these events has landed. One that ends the race has landed once everybody is in a boat. */
export function landingTime(events: UitbrekersEvent[]): number | false {
  const move = lastOfType(events, "move", "back");
  if (!move) return false;
  return travelTime(Math.abs(move.to - move.from)) + (lastOfType(events, "race_end") ? EMBARKING : 0);
}

/** The scoring show: after the last move has been seen, each boat sails, then the bets on it turn, then they score. */
export const SHOW = {
  begins: 1400,
  sailing: 700,
  boats: [1700, 3300, 4900, 6800].map((sails) => ({ sails, turns: sails + 600, scores: sails + 1500 })),
  ends: 8800,
};

type Sounds = [SoundName, number][];

const BEATS: Partial<Record<UitbrekersEvent["type"], Beat>> = {
  lead: { rest: BREAK_OUT, sounds: [["dice"], ["horn", 250]] },
  take: { rest: 0, sounds: [["dice"]] },
  roll: { rest: ROLL },
  board: { rest: BOARDING, sounds: [["aboard", MOVE - 50]] },
  race_end: {
    rest: SHOW.ends + 700,
    sounds: SHOW.boats.flatMap(
      ({ sails, turns, scores }): Sounds => [
        ["horn", sails],
        ["card", turns],
        ["point", scores],
      ],
    ),
  },
};

export function beatOf(event: UitbrekersEvent): Beat {
  if (!("to" in event)) return BEATS[event.type] ?? { rest: 0 };
  if (event.type === "back") return { rest: MOVE, sounds: [["pull"]] };
  const fields = event.to - event.from;
  const hops = Math.min(fields, 4);
  return {
    rest: MOVE,
    sounds: Array.from({ length: hops }, (_, hop) => ["step", (travelTime(fields) * (hop + 1)) / hops]),
  };
}
