/** Which of a person's attempts at a daily game counts, and how it came out. */

import { placeAmong } from "../../shared/places.ts";
import type { Schemas } from "../../shared/wire.ts";
import { betterOf, standingOf } from "../challenge/standing.ts";
import type { Played } from "../journal/played.ts";

/** The person has seat 0. */
export interface Result {
  scores: number[];
  winners: number[];
}

export interface Attempt {
  day: string;
  game: string;
  table: string;
  /** In milliseconds. */
  began: number;
  /** The clock's at that time, as `utcOffset` gives it. */
  offset?: number;
  isOver: boolean;
  /** A game that was given up has none. */
  result?: Result;
  /** Once it is in the journal. */
  played?: Played;
}

/** A note outlasts a table that was left or deleted, and tells other devices of a game that is on this one. */
export type Begun = Pick<Attempt, "began" | "offset" | "isOver">;

type Listed = Schemas["ListedTable"];
type Table = Pick<Listed, "id" | "game" | "daily" | "opened_at" | "is_over" | "ending" | "scores" | "winners">;

export const keyOf = (day: string, game: string, table: string) => `${day}/${game}/${table}`;

/** One for each day and game that has any. `notes` are under their `keyOf`. */
export function firstAttempts(notes: Map<string, Begun>, games: Played[], tables: Table[]): Attempt[] {
  const known = new Map<string, Attempt>();
  for (const [key, note] of notes) {
    const [day, game, table] = key.split("/");
    known.set(table, { ...note, day, game, table });
  }
  const noted = new Set(known.keys());
  for (const table of tables)
    known.set(table.id, attemptFrom(table, Date.parse(table.opened_at), table.is_over, known.get(table.id)));
  for (const played of games)
    known.set(played.id, { ...attemptFrom(played, played.opened_at, true, known.get(played.id)), played });

  // The list may have the server's copy of a finished game, or a table whose opening was never answered.
  const isDoubtful = ({ played, result, table }: Attempt) => Number(!played && Boolean(result || !noted.has(table)));
  const inOrder = [...known.values()].sort(
    (one, other) => isDoubtful(one) - isDoubtful(other) || one.began - other.began,
  );
  const first = new Map<string, Attempt>();
  for (const attempt of inOrder) {
    const key = `${attempt.day}/${attempt.game}`;
    if (!first.has(key)) first.set(key, attempt);
  }
  return [...first.values()];
}

function attemptFrom(table: Table | Played, began: number, isOver: boolean, known?: Attempt): Attempt {
  const { id, daily, game, ending, scores, winners } = table;
  return {
    ...{ day: daily ?? "", game, table: id, began, offset: known?.offset },
    isOver: isOver || Boolean(known?.isOver),
    result: isOver && !ending ? { scores, winners } : undefined,
  };
}

export const placeOf = ({ scores }: Result) => placeAmong(scores, scores[0]);

/** For sorting, the best first. */
export function compareResults(one: Result, other: Result): number {
  const better = betterOf(standingOf(one.scores, 0), standingOf(other.scores, 0));
  return better ? [-1, 1][better.side] : 0;
}
