/** The puzzles that come with the page. Each game has a file of them, which `python -m mining` writes. */

import { CHARACTERS } from "../../shared/cast/characters.ts";
import { range } from "../../shared/lists.ts";
import { OFFLINE, Refused } from "../../shared/refused.ts";
import { lookForNewRelease } from "../../shared/release.ts";
import type { Advice, Options } from "../../shared/wire.ts";
import { ownSitter } from "../set-up/quick-start.ts";
import { lineUp } from "../set-up/sitters.ts";
import { PUZZLE_FILES } from "./files.ts";
import { isSameAnswer, type Puzzle, type Verdict } from "./puzzle.ts";

export const GRADES = [1, 2, 3];
/** A puzzle names no players, so characters are lent to its seats. */
const OPPONENTS = [...CHARACTERS].reverse().map(({ name, level }) => ({ who: level, name: "", character: name }));

/** One answer. The file also has its `losses`, the simulations' figures, which the page does not read. */
interface Choice {
  /** Every list of steps that leaves the same table. */
  ways: string[][];
  /** The chance to win, as a mean over the kinds of simulated player. It is never above the best answer's. */
  chance: number;
  accepted: boolean;
  /** Whether it is nearly as good as the best, so that the solver may try again. */
  nearly?: boolean;
}

/** One line of the file. It also has `found`, which says how often bots solve it. The grade follows from that. */
interface Mined {
  /** A hash of what the seat has seen, so progress and shared links outlast a new run of the mining. */
  id: string;
  options: Options;
  /** The game up to the choice. A random guess replaces every secret that the seat has not seen. */
  steps: string[];
  seat: number;
  theme: string;
  grade: number;
  /** The best answer and its reason, with the obvious answer as `other`. */
  advice: Advice;
  /** Every answer, the best first. */
  choices: Choice[];
}

export interface Shipped extends Mined {
  key: string;
  /** Counts from 1, the easiest first. Another release may number them differently, so addresses use the id. */
  number: number;
}

const loaded = new Map<string, Shipped[]>();

export async function shippedPuzzles(game: string): Promise<Shipped[]> {
  // An id is a hash, so sorting by it mixes the themes.
  const inOrder = (one: Mined, other: Mined) => one.grade - other.grade || (one.id < other.id ? -1 : 1);
  const puzzles =
    loaded.get(game) ??
    (await download(game))
      .sort(inOrder)
      .map((mined, place) => ({ ...mined, key: `${game}/${mined.id}`, number: place + 1 }));
  loaded.set(game, puzzles);
  return puzzles;
}

async function download(game: string): Promise<Mined[]> {
  const address = PUZZLE_FILES.get(game);
  if (!address) return [];
  try {
    const response = await fetch(address);
    if (!response.ok) lookForNewRelease(); // an updated host no longer has this release's files
    return (await response.json()).puzzles;
  } catch {
    throw new Refused(OFFLINE);
  }
}

export function asPuzzle(game: string, { key, options, steps, seat, advice, choices }: Shipped): Puzzle {
  const sitterAt = (each: number) => (each === seat ? ownSitter() : OPPONENTS[each]);
  const seats = lineUp(range(Number(options.players)).map(sitterAt));
  const record = { format: 1, game, options, players: seats.map(({ name }) => name), steps };
  return { key, record, seats, seat, advice, judge: async (answer) => verdictOn(answer, choices) };
}

function verdictOn(answer: string[], choices: Choice[]): Verdict {
  const choice = choices.find(({ ways }) => ways.some((way) => isSameAnswer(way, answer)));
  return { is: choice?.accepted ? "right" : choice?.nearly ? "near" : "wrong", chance: choice?.chance };
}
