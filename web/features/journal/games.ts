/** Finds the person's finished games. No function here reads more of them than it has to. */

import { GAME, read, STUDY, startingWith } from "./database.ts";
import { type FinishedGame, luckKey, type Played, placeOf } from "./played.ts";
import { change } from "./writing.ts";

const READ_AT_ONCE = 200;

export const findGame = (id: string): Promise<Played | undefined> => read((all) => all.get("heads", id), undefined);

/** The game with its steps. */
export async function wholeGame(id: string): Promise<FinishedGame | undefined> {
  const item = await read((all) => all.get("items", [GAME, id]), undefined);
  return (item?.value ?? undefined) as FinishedGame | undefined;
}

/** The first that was begun comes first. */
export async function gamesWithLuck(game: string, luck: string): Promise<Played[]> {
  return inOrderOfOpening(await read((all) => all.getAllFromIndex("heads", "luck", luckKey(game, luck)), []));
}

/** Every attempt at the daily games from one date to another, both included. The first that was begun comes first. */
export async function dailyGames(from: string, to: string): Promise<Played[]> {
  return inOrderOfOpening(await read((all) => all.getAllFromIndex("heads", "daily", IDBKeyRange.bound(from, to)), []));
}

interface Paging {
  limit: number;
  /** Only games that come after this one, which is the last of the page before. */
  before?: Pick<Played, "finished_at" | "id">;
  /** Only games that ended before this time. */
  until?: number;
  where?: (game: Played) => unknown;
}

/** The newest first. */
export function newestGames({ limit, before, until = Number.POSITIVE_INFINITY, where }: Paging): Promise<Played[]> {
  return read(async (all) => {
    const index = all.transaction("heads").store.index("place");
    const found: Played[] = [];
    let end: IDBValidKey = before && before.finished_at < until ? placeOf(before) : [until];
    // Reading backwards one game at a time is slow. So the cursor skips a batch, which is then read in one request.
    for (let size = limit; found.length < limit; size = READ_AT_ONCE) {
      const start: IDBValidKey | undefined = await index
        .openKeyCursor(IDBKeyRange.upperBound(end, true), "prev")
        .then(async (cursor) => (await cursor?.advance(size))?.key);
      const range = start ? IDBKeyRange.bound(start, end, false, true) : IDBKeyRange.upperBound(end, true);
      found.push(...(await index.getAll(range)).reverse().filter((game) => !where || where(game)));
      if (!start) break;
      end = start;
    }
    return found.slice(0, limit);
  }, []);
}

/** The newest of one game's that have a `quality`, the newest first. */
export function newestStudied(game: string, limit: number): Promise<Played[]> {
  return read(async (all) => {
    const index = all.transaction("heads").store.index("studied");
    const found: Played[] = [];
    let cursor = await index.openCursor(startingWith(game), "prev");
    while (cursor && found.push(cursor.value) < limit) cursor = await cursor.continue();
    return found;
  }, []);
}

/** It goes from the person's other devices too. */
export async function removeGame(id: string): Promise<void> {
  await change([GAME, STUDY].map((kind) => ({ kind, key: id, value: null })));
}

function inOrderOfOpening(games: Played[]): Played[] {
  return games.sort((one, other) => one.opened_at - other.opened_at);
}
