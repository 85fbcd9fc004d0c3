/** A finished game as the journal keeps it, and the one measure of how good its choices were. */

import type { Schemas } from "../../shared/wire.ts";

/** All of a game that never changes. It is the same on each of the person's devices. Times are in milliseconds. */
export type FinishedGame = Schemas["JournalGame"];
export type Mark = FinishedGame["marks"][number];

export type Unrated =
  "no_result" | "several_seats" | "from_a_record" | "stand_in" | "known_luck" | "takebacks" | "hints" | "unchecked";

export interface Quality {
  /** How often the person had more than one step to choose from. */
  choices: number;
  /** At so many of those, the coach found a clearly better step. */
  mistakes: number;
  /** The winning chance that the mistakes gave away in all. 0.25 is 25 points. */
  cost: number;
}

/** A mistake as a review words it. */
export type Costly = Schemas["Mistake"];

export interface Study {
  quality: Quality;
  /** Up to three mistakes, the costliest first. */
  costly: Costly[];
}

/** A game as lists show it, without its steps. */
export interface Played extends Omit<FinishedGame, "steps"> {
  /** Every reason why it is not rated, the most telling first. A rated game has none. */
  unrated: Unrated[];
  /** Null until the game has been studied. */
  quality: Quality | null;
  costly: Costly[];
}

/** Games are in this order on every device. */
export type Place = [finishedAt: number, id: string];

export const placeOf = ({ finished_at, id }: Pick<Played, "finished_at" | "id">): Place => [finished_at, id];

/** The share of the real choices that were as good as any other, over these games. Null if they had no choice. */
export function goodShare(...games: Quality[]): number | null {
  const sum = (part: keyof Quality) => games.reduce((total, quality) => total + quality[part], 0);
  return sum("choices") ? 1 - sum("mistakes") / sum("choices") : null;
}

/** Whether the game has a result, and one person made all the choices of their seat. */
export function canBeStudied({ ending, own, marks }: Pick<Played, "ending" | "own" | "marks">): boolean {
  return !ending && own.length === 1 && !marks.includes("stand_in");
}

/** `isLuckKnown` depends on the person's other games. */
export function whyUnrated(game: Omit<FinishedGame, "steps">, isLuckKnown: boolean): Unrated[] {
  const reasons: Record<Unrated, unknown> = {
    no_result: game.ending,
    several_seats: game.own.length > 1,
    from_a_record: game.starts_at,
    stand_in: game.marks.includes("stand_in"),
    known_luck: isLuckKnown,
    takebacks: game.marks.includes("takebacks"),
    hints: game.marks.includes("hints"),
    unchecked: game.marks.includes("unchecked"),
  };
  return (Object.keys(reasons) as Unrated[]).filter((reason) => reasons[reason]);
}

/** The key of the note of kind "challenge" which says that a friend has sent this luck. */
export const luckKey = (game: string, luck: string) => `${game} ${luck}`;
