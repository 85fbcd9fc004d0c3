/** The characters as a ladder, the weakest first: who is next, and who joins them at the table. */

import { CHARACTERS, type Character } from "../../shared/cast/characters.ts";
import { offeredLevels } from "../set-up/levels.ts";
import type { Anchors } from "./rating.ts";
import type { Standing } from "./standing.ts";

export function ladderOf({ levels }: Anchors): Character[] {
  return CHARACTERS.filter(({ level }) => offeredLevels(levels).includes(level));
}

/** The first character of each level, who stands for it. */
export function onePerLevel(ladder: Character[]): Character[] {
  return ladder.filter(({ level }, place) => level !== ladder[place - 1]?.level);
}

/** Someone who has beaten a whole table of better bots is not sent back to the weaker ones. */
export function nextOn(ladder: Character[], { beaten, floor }: Standing, { levels }: Anchors): Character | undefined {
  return ladder.find(({ name, level }) => !beaten.includes(name) && levels[level] >= floor);
}

/** The character and those just below, so that each step makes the table a little harder. */
export function tableFor(ladder: Character[], character: Character, opponents: number): Character[] {
  const lowest = Math.max(0, ladder.indexOf(character) + 1 - opponents);
  return [character, ...ladder.slice(lowest, lowest + opponents).filter((other) => other !== character)];
}
