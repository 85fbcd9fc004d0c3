/** The games on this device: their list, and the way of a daily game's result to a server. */

import { signal } from "@preact/signals";
import { store, storeFailed } from "../../shared/device/engine.ts";
import type { StoredTable } from "../../shared/device/store.ts";
import { isOnDevice, isStatic } from "../../shared/edition.ts";
import { askAsMe, ensureDevice, wasRevoked } from "../../shared/me.ts";
import { myTables } from "../../shared/my-tables.ts";
import { asRefusal, unlessRefused } from "../../shared/refused.ts";
import { recall } from "../../shared/storage.ts";
import { sendUnsent } from "../../shared/unsent.ts";
import type { Schemas } from "../../shared/wire.ts";
import { entered } from "../journal/entering.ts";

const FINISHED_LISTED = 10;
/** A game that everyone has left is deleted after this time. Until then, a tab may still be showing it. */
const NOBODYS_KEPT = 24 * 3600_000;

/** The latest first. */
export const deviceGames = signal<StoredTable[]>([]);
/** Whether finished games wait for the server's key. */
export const lacksKey = signal(false);
/** Those that the server has turned down, each with the key that was tried. The next visit offers them again. */
const turnedDown = new Map<string, string>();

export async function renewDeviceGames(): Promise<void> {
  await readDeviceGames();
  const unsent = myTables.all().filter(({ id, unsent }) => unsent && isOnDevice(id));
  for (const { id } of unsent) await sendUnsent(id).then(readDeviceGames, asRefusal);
}

/** A group sees the daily games that its server has. It is safe to repeat: the server adds each game once. */
export async function sendDailyGames(): Promise<void> {
  for (const { head, openedAt, copy } of isStatic || wasRevoked.peek() ? [] : await store.all().catch(() => [])) {
    const key = recall("key", "");
    if (!head.finished?.daily || copy || turnedDown.get(head.id) === key) continue;
    const body = { ...head.finished, secret: head.id, opened_at: new Date(openedAt), key: key || undefined };
    try {
      await ensureDevice();
      const { id } = await askAsMe<Schemas["AddedGame"]>("api/me/games", { body });
      await store.note(head.id, { copy: id }).catch(() => {}); // without the note, it is only sent again
      lacksKey.value = false;
      await readDeviceGames();
    } catch (error) {
      if (asRefusal(error).isPassing) return;
      turnedDown.set(head.id, key);
      lacksKey.value = asRefusal(error).problem.code === "needs_key";
    }
  }
}

/** The game stays in the journal. Its copy on the server is left out of the list too. */
export async function deleteDeviceGame(id: string): Promise<void> {
  const { copy, head } = deviceGames.peek().find((table) => table.head.id === id) ?? {};
  if (!copy) await entered(id).catch(unlessRefused);
  if (copy && head) {
    myTables.keep(copy, head.listed.yours);
    myTables.note(copy, { hidden: true });
  }
  await store.remove(id).catch(storeFailed);
  await readDeviceGames();
}

export async function deleteDeviceGames(): Promise<void> {
  for (const { head } of await store.all().catch(() => [])) await store.remove(head.id);
  deviceGames.value = [];
}

async function readDeviceGames(): Promise<void> {
  const known = myTables.all().filter(({ id }) => isOnDevice(id));
  const all = await store.all().catch(() => null);
  if (!all) return;
  const own = all.filter(({ head }) => head.listed.yours.length).sort((a, b) => b.changedAt - a.changedAt);
  const older = new Set(own.filter(({ head }) => head.listed.is_over).slice(FINISHED_LISTED));
  const listed = own.filter((table) => !older.has(table));
  for (const { head } of listed) myTables.keep(head.id, head.listed.yours, { shown: head.version });
  for (const { id } of known) if (!listed.some(({ head }) => head.id === id)) myTables.keep(id, []);
  deviceGames.value = listed;
  // The journal has these games, so the list stays as quick to read however many are played.
  const nobodys = all.filter(
    ({ head, changedAt }) => !head.listed.yours.length && Date.now() - changedAt > NOBODYS_KEPT,
  );
  for (const { head } of [...older, ...nobodys].filter(isHandedOn)) store.remove(head.id).catch(() => {});
}

function isHandedOn({ head, entered, copy }: StoredTable): boolean {
  return Boolean(entered && (isStatic || copy || !head.finished?.daily));
}
