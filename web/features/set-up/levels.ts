/** The bots' levels that the page offers. Each must measurably beat the one below it, and that depends on the game. */

import { CHARACTERS } from "../../shared/cast/characters.ts";

/** The weakest come first. */
const ALL = [...new Set(CHARACTERS.map(({ level }) => level))];
/** It makes no sensible moves, so it is offered only under "More". */
export const ODD_LEVEL = "random";

/** Each level's rating in one game. Two levels that cannot be told apart have the same. */
export type Ratings = Record<string, number>;

/** The lowest level that plays as well as this one. */
export function offeredFor(level: string, ratings?: Ratings): string {
  return ALL.find((each) => ratings && ratings[each] === ratings[level]) ?? level;
}

export function offeredLevels(ratings?: Ratings): string[] {
  return ALL.filter((level) => level !== ODD_LEVEL && offeredFor(level, ratings) === level);
}
