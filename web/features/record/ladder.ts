/** The characters as a ladder, the weakest first: who is next, and who joins them at the table. */

import type { Character } from "../../shared/cast/characters.ts";
import type { Anchors } from "./rating.ts";
import type { Standing } from "./standing.ts";

/** Someone who has beaten a whole table of better bots is not sent back to the weaker ones. */
export function nextOn(ladder: Character[], { beaten, floor }: Standing, { levels }: Anchors): Character | undefined {
  return ladder.find(({ name, level }) => !beaten.includes(name) && levels[level] >= floor);
}

/** The character and those just below, so that each step makes the table a little harder. */
export function tableFor(ladder: Character[], character: Character, opponents: number): Character[] {
  const lowest = Math.max(0, ladder.indexOf(character) + 1 - opponents);
  return [character, ...ladder.slice(lowest, lowest + opponents).filter((other) => other !== character)];
}
