/** A person's own costly choices, as puzzles. */

import { ask } from "../../shared/api.ts";
import { last } from "../../shared/lists.ts";
import type { GameRecord, Schemas } from "../../shared/wire.ts";
import { findGame, newestStudied, wholeGame } from "../journal/games.ts";
import type { Costly, Played } from "../journal/played.ts";
import { recordOf } from "../journal/record-of.ts";
import { isSameAnswer, type Puzzle, stepsOf, type Verdict, withAnswer } from "./puzzle.ts";

/** What follows the game's name in the address of such a puzzle. */
export const OWN = "own";
/** A smaller mistake is hard to see, even for someone who knows that it is there. */
const LEAST_COST = 0.03;
const GAMES_REMEMBERED = 30;

export interface Own {
  key: string;
  played: Played;
  choice: Costly;
}

/** Those of the latest games come first, and within a game the earliest. */
export async function ownPuzzles(game: string): Promise<Own[]> {
  return (await newestStudied(game, GAMES_REMEMBERED)).flatMap(puzzlesFrom);
}

function puzzlesFrom(played: Played): Own[] {
  return played.costly
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((one, other) => one.steps - other.steps)
    .map((choice) => ({ key: `${played.game}/${OWN}/${played.id}/${choice.steps}`, played, choice }));
}

/** There is none if the journal lacks that game, as it does for anybody else. */
export async function findOwn(id: string, key: string): Promise<{ own: Own; puzzle: Puzzle } | undefined> {
  const [played, game] = await Promise.all([findGame(id), wholeGame(id)]);
  const own = played && puzzlesFrom(played).find((each) => each.key === key);
  if (!own || !game) return undefined;
  const [{ choice }, [seat]] = [own, game.own];
  const record = { ...recordOf(game), steps: game.steps.slice(0, choice.steps) };
  const judge = (answer: string[]) => verdictOn(answer, choice, record, seat);
  return { own, puzzle: { key, record, seats: game.seats, seat, advice: choice, judge } };
}

/** An answer is right unless the coach finds a clearly better one, just as in the review that found this choice. */
async function verdictOn(answer: string[], choice: Costly, record: GameRecord, seat: number): Promise<Verdict> {
  if (isSameAnswer(answer, stepsOf(choice))) return { is: "right" };
  // A phone's coach thinks less deeply than a server's, and might otherwise accept the very mistake.
  if (answer[0] === choice.taken) return { is: "wrong" };
  const mistakes: Costly[] = [];
  for (let start: number | null = record.steps.length; start !== null; ) {
    const body = { record: withAnswer(record, answer), seat, start };
    const part: Schemas["JudgedChoices"] = await ask("api/records/choices", { body });
    mistakes.push(...part.mistakes);
    start = part.next;
  }
  return mistakes.length ? { is: "wrong", chance: last(mistakes)?.other?.chance } : { is: "right" };
}
