/** The characters as a ladder, the weakest first: who is next, and who joins them at the table. */

import { CHARACTERS, type Character } from "../../shared/cast/characters.ts";
import type { Anchors } from "./rating.ts";
import type { Standing } from "./standing.ts";

/** From `casual` upwards. A level that is no better at this game than the one below it has no rung. */
export function ladderOf({ levels }: Anchors): Character[] {
  const firstRatedAs = (level: string) => CHARACTERS.find((each) => levels[each.level] === levels[level])?.level;
  return CHARACTERS.filter(({ level }) => levels[level] >= levels.casual && firstRatedAs(level) === level);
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
