/** Finds and notes the person's attempts at the daily games. */

import { useFetched } from "../../shared/hooks.ts";
import { journalChanges } from "../journal/database.ts";
import { dailyGames } from "../journal/games.ts";
import { notesOf } from "../journal/notes.ts";
import { lastListing } from "../seats/listing.ts";
import { today, utcOffset } from "./days.ts";
import { type Attempt, type Begun, firstAttempts, keyOf } from "./first-attempts.ts";
import { streakOn } from "./streak.ts";

const notes = notesOf("daily", (value): value is Begun => {
  const { began, offset, isOver } = value as Begun;
  return Number.isFinite(began) && Number.isFinite(offset) && typeof isOver === "boolean";
});

/** The attempt that counts. */
export async function attemptAt(game: string, day: string): Promise<Attempt | null> {
  return (await attemptsIn(day)).find((attempt) => attempt.game === game) ?? null;
}

/** An attempt keeps the time and the time zone of its first note. */
export async function noteAttempt(day: string, game: string, table: string, isOver: boolean): Promise<void> {
  const key = keyOf(day, game, table);
  const known = await notes.find(key);
  if (!known || (isOver && !known.isOver))
    await notes.keep(key, { began: Date.now(), offset: utcOffset(), ...known, isOver });
}

/** A day's attempts, and the streak as it stands today. They follow the journal and the list of tables. */
export function useDay(day: string): { attempts: Attempt[]; streak: number } | undefined {
  const listed = lastListing().tables.flatMap(({ id, daily, is_over }) => (daily ? [id, is_over] : []));
  const read = async () => {
    // Only the months that the streak reaches into are read.
    const months = new Map<string, Promise<Attempt[]>>();
    const triedOn = async (wanted: string) => {
      const month = wanted.slice(0, 7);
      const attempts = months.get(month) ?? attemptsIn(month);
      months.set(month, attempts);
      return (await attempts).filter((attempt) => attempt.day === wanted);
    };
    return { day, attempts: await triedOn(day), streak: await streakOn(today(), utcOffset(), triedOn) };
  };
  const { value } = useFetched(read, [day, utcOffset(), journalChanges.value, listed].join());
  return value?.day === day ? value : undefined;
}

/** `start` is a day, or a month such as "2027-01". */
async function attemptsIn(start: string): Promise<Attempt[]> {
  const [begun, games] = await Promise.all([notes.all(start), dailyGames(start, `${start}~`)]);
  const tables = lastListing().tables.filter(({ daily }) => daily?.startsWith(start));
  return firstAttempts(begun, games, tables);
}
