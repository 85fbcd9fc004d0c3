/** Stores items, and keeps what is worked out from them up to date in the same transaction. */

import { present } from "../../shared/lists.ts";
import { announceChange, GAME, type Head, type Item, STUDY, type StoredItem, type Writing, write } from "./database.ts";
import { type FinishedGame, luckKey, type Place, placeOf, type Study, whyUnrated } from "./played.ts";

export const CHALLENGE = "challenge";
export const SUMMARY = "summary ";
const STORED_AT_ONCE = 500;

/** An import that is under way ends when this rises. */
let timesCleared = 0;

type Find = (kind: string, key: string) => Item | Promise<Item | undefined>;

interface Storing {
  /** Whether the item that is stored under the same key stays as it is. */
  stays?: (known: StoredItem) => unknown;
  unsent?: StoredItem["unsent"];
}

/** Stores changes that were made on this device, and returns those that it has stored. */
export async function change(items: Item[], { stays, unsent = "changed" }: Storing = {}): Promise<Item[]> {
  const stored: Item[] = [];
  const clearedBefore = timesCleared;
  const store = async (writing: Writing, some: Item[]) => {
    const known = await Promise.all(some.map(({ kind, key }) => writing.objectStore("items").get([kind, key])));
    const wanted = some.filter((_, index) => !(known[index] && stays?.(known[index])));
    await put(
      writing,
      wanted.map((item) => ({ ...item, unsent })),
    );
    return wanted;
  };
  try {
    for (let start = 0; start < items.length && timesCleared === clearedBefore; start += STORED_AT_ONCE)
      stored.push(...(await write((writing) => store(writing, items.slice(start, start + STORED_AT_ONCE)))));
  } finally {
    if (stored.length) announceChange(); // only now, so that no screen reads a long import again and again
  }
  return stored;
}

export async function clear(): Promise<void> {
  timesCleared++;
  await write((writing) => Promise.all([...writing.objectStoreNames].map((name) => writing.objectStore(name).clear())));
  announceChange();
}

export async function put(writing: Writing, items: StoredItem[]): Promise<void> {
  await Promise.all(items.map((item) => writing.objectStore("items").put(item)));
  const keysOf = (...kinds: string[]) => items.filter(({ kind }) => kinds.includes(kind)).map(({ key }) => key);
  // What has just been stored is not read back, since a game's steps make that slow.
  const fresh = new Map(items.map((item) => [`${item.kind} ${item.key}`, item]));
  const find: Find = (kind, key) => fresh.get(`${kind} ${key}`) ?? writing.objectStore("items").get([kind, key]);
  const renewed = await Promise.all([...new Set(keysOf(GAME, STUDY))].map((id) => renewHead(writing, id, find)));
  const moved = present(renewed).filter(({ isMoved }) => isMoved);
  const lucks = new Set([...keysOf(CHALLENGE), ...present(moved.map(({ head }) => head.byLuck))]);
  const rerated = await Promise.all([...lucks].map((luck) => renewLuck(writing, luck)));
  await dropSummaries(writing, [...moved.map(({ head }) => head), ...rerated.flat()].map(placeOf));
}

export function headOf({ steps: _, ...game }: FinishedGame, study?: Study | null, isLuckKnown = false): Head {
  return {
    ...game,
    unrated: whyUnrated(game, isLuckKnown),
    quality: study?.quality ?? null,
    costly: study?.costly ?? [],
    ...(game.luck && { byLuck: luckKey(game.game, game.luck) }),
    ...(study && { byStudied: [game.game, ...placeOf(game)] }),
  };
}

/** `isMoved` is for a game that has come or gone. */
async function renewHead(
  writing: Writing,
  id: string,
  find: Find,
): Promise<{ head: Head; isMoved: boolean } | undefined> {
  const heads = writing.objectStore("heads");
  const [game, study, before] = await Promise.all([find(GAME, id), find(STUDY, id), heads.get(id)]);
  if (!game?.value) {
    await heads.delete(id);
    return before && { head: before, isMoved: true };
  }
  const head = headOf(game.value as FinishedGame, study?.value as Study, before?.unrated.includes("known_luck"));
  await heads.put(head);
  const isSame = before && String([before.finished_at, before.unrated]) === String([head.finished_at, head.unrated]);
  return { head: before && before.finished_at < head.finished_at ? before : head, isMoved: !isSame };
}

/**
 * The person knew a game's luck if they began another game with it before this one ended, or if they gave the text
 * themselves, and it was neither the day's nor a friend's. Returns the games for which that has changed.
 */
async function renewLuck(writing: Writing, luck: string): Promise<Head[]> {
  const heads = writing.objectStore("heads");
  const [games, challenge] = await Promise.all([
    heads.index("luck").getAll(luck),
    writing.objectStore("items").get([CHALLENGE, luck]),
  ]);
  const [first, second] = games.sort((one, other) => one.opened_at - other.opened_at);
  const changed = games.flatMap((head) => {
    const wasPlayed = head !== first || (second !== undefined && second.opened_at < head.finished_at);
    const wasChosen = head.marks.includes("brought_luck") && !head.daily && !challenge?.value;
    const unrated = whyUnrated(head, wasPlayed || wasChosen);
    return String(unrated) === String(head.unrated) ? [] : [{ ...head, unrated }];
  });
  await Promise.all(changed.map((head) => heads.put(head)));
  return changed;
}

/** A summary stands as long as games are only added after the last one that it covers. */
async function dropSummaries(writing: Writing, changed: Place[]): Promise<void> {
  const cache = writing.objectStore("cache");
  for (const key of changed.length ? await cache.getAllKeys(IDBKeyRange.bound(SUMMARY, `${SUMMARY}\uffff`)) : []) {
    const { last } = (await cache.get(key)) as { last: Place };
    if (changed.some((place) => indexedDB.cmp(place, last) <= 0)) await cache.delete(key);
  }
}
