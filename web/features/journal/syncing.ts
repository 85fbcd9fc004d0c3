/** Keeps the journal in step with the server's, and so with the person's other devices. */

import { signal } from "@preact/signals";
import { askAsMe, deviceToken, ensureDevice, wasRevoked } from "../../shared/me.ts";
import { asRefusal } from "../../shared/refused.ts";
import { recall } from "../../shared/storage.ts";
import type { Schemas } from "../../shared/wire.ts";
import { lacksKey } from "../offline/device-games.ts";
import { announceChange, GAME, type Item, read, type StoredItem, type Writing, write } from "./database.ts";
import type { FinishedGame } from "./played.ts";
import { put } from "./writing.ts";

type News = Schemas["JournalNews"];
/** How far this device has read whose journal, and when the two were last counted. */
type Bookmark = Pick<News, "person" | "serial"> & { countedAt: number };

const BOOKMARK = "bookmark";
const [MOST_ITEMS, MOST_LETTERS] = [200, 100_000];
const [TOO_LARGE, UNFIT, TOO_MANY] = [413, 422, 429];
const [PAUSE, MOST_PAUSES] = [1000, 3];
/** Counting takes longer the more games there are, and finds something only after a mishap. */
const COUNT_EVERY = 7 * 24 * 3600_000;

/** Whether new games stay on this device, because the person's journal on the server has reached its limit. */
export const isFullOnServer = signal(false);
/** The server's key with which items were last turned down. The next visit offers them again. */
let turnedDownWith: string | null = null;

export async function sync(): Promise<void> {
  if (!deviceToken() && !wasRevoked.peek()) await ensureDevice();
  let [most, pauses, hasAll] = [MOST_ITEMS, 0, false];
  while (true) {
    const key = recall("key", "");
    const items = turnedDownWith === key ? [] : await unsent(most, hasAll);
    if (hasAll && !items.length) return;
    try {
      hasAll = await exchange(items, key);
      [most, pauses] = [Math.min(2 * most, MOST_ITEMS), 0];
      if (items.length) lacksKey.value = isFullOnServer.value = false;
    } catch (error) {
      const { status, problem } = asRefusal(error);
      if (problem.code === "needs_key" || problem.code === "journal_full") {
        (problem.code === "needs_key" ? lacksKey : isFullOnServer).value = true;
        turnedDownWith = key;
      } else if (items.length && (status === TOO_LARGE || status === UNFIT)) {
        // One item that the server will not take must not hold up the rest.
        if (items.length === 1) await write((writing) => markSent(writing, items, "refused"));
        most = Math.ceil(items.length / 2);
      } else if (status === TOO_MANY && pauses++ < MOST_PAUSES) await new Promise((wake) => setTimeout(wake, PAUSE));
      else throw error;
    }
  }
}

/** A doubt is sent only once the server has had its say. */
function unsent(most: number, withDoubts: boolean): Promise<Item[]> {
  const range = IDBKeyRange.bound("changed", withDoubts ? "doubted" : "changed");
  return read(async (all) => {
    const found: Item[] = [];
    let room = MOST_LETTERS;
    // A cursor reads no further than a request has room for, which is about 30 games.
    let cursor = await all.transaction("items").store.index("unsent").openCursor(range);
    while (cursor && found.length < most) {
      const { kind, key, value } = cursor.value;
      room -= JSON.stringify({ kind, key, value }).length;
      if (room <= 0 && found.length) break;
      found.push({ kind, key, value });
      cursor = await cursor.continue();
    }
    return found;
  }, []);
}

/** Returns whether this device now has all that the server has. */
async function exchange(items: Item[], key: string): Promise<boolean> {
  const bookmarkIn = (writing: Writing) => writing.objectStore("cache").get(BOOKMARK) as Promise<Bookmark | undefined>;
  const [before, token] = [await write(bookmarkIn), deviceToken()];
  const body = { after: before?.serial ?? 0, items, key: key || undefined };
  const news = await askAsMe<News>("api/me/journal", { body });
  const { person, serial } = news;
  const hasAll = await write(async (writing) => {
    // Another tab may have been quicker, or the person's data may have been deleted meanwhile.
    if (!isSame(await bookmarkIn(writing), before) || token !== deviceToken()) return false;
    // A merge has made it another journal, or the server has gone back to a backup.
    if (before && (before.person !== person || before.serial > serial)) return startAgain(writing);
    await markSent(writing, items);
    await take(writing, news.items);
    const isCountDue = before && !news.more && Math.abs(Date.now() - before.countedAt) > COUNT_EVERY;
    if (isCountDue && !(await agreesWith(writing, news.total))) return startAgain(writing);
    const bookmark = { person, serial, countedAt: before && !isCountDue ? before.countedAt : Date.now() };
    if (!isSame(bookmark, before)) await writing.objectStore("cache").put(bookmark, BOOKMARK);
    return !news.more;
  });
  if (news.items.length) announceChange();
  return hasAll;
}

/** An item that has been changed again meanwhile is still to be sent. */
async function markSent(writing: Writing, sent: Item[], unsent?: "refused"): Promise<void> {
  const items = writing.objectStore("items");
  const mark = async (item: Item) => {
    if (isSame((await items.get([item.kind, item.key]))?.value, item.value)) await items.put({ ...item, unsent });
  };
  await Promise.all(sent.map(mark));
}

async function take(writing: Writing, news: Item[]): Promise<void> {
  const known = await Promise.all(news.map(({ kind, key }) => writing.objectStore("items").get([kind, key])));
  await put(
    writing,
    news.flatMap((item, place) => (known[place]?.unsent === "changed" ? [] : [named(item, known[place])])),
  );
}

/** The server has other people's names only while it has their table. Without it, a name that is known here stays. */
function named(item: Item, known?: StoredItem): Item {
  if (item.kind !== GAME || !item.value) return item;
  const [game, before] = [item.value as FinishedGame, known?.value as FinishedGame | null | undefined];
  const seats = game.seats.map((seat, number) =>
    seat.name ? seat : (before?.seats[number] ?? { ...seat, name: `Player ${number + 1}` }),
  );
  return { ...item, value: { ...game, seats } };
}

/**
 * Nothing is ever taken out of either journal, so their sizes show whether one of them lacks something. That happens if
 * a server goes back to a backup, and another device writes to it before this one has noticed.
 */
async function agreesWith(writing: Writing, total: number): Promise<boolean> {
  const items = writing.objectStore("items");
  const [all, notSent] = await Promise.all([items.count(), items.index("unsent").count()]);
  return all - notSent <= total && total <= all;
}

/** The server's journal is read from its start. What it then turns out to lack is sent to it. */
async function startAgain(writing: Writing): Promise<false> {
  const items = writing.objectStore("items");
  const sent = (await items.getAll()).filter(({ unsent }) => !unsent);
  await Promise.all(sent.map((item) => items.put({ ...item, unsent: "doubted" })));
  await writing.objectStore("cache").delete(BOOKMARK);
  return false;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
