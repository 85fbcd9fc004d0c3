/**
 * The journal in IndexedDB. `items` is all there is to know, and is what a server and a file get.
 * `heads` and `cache` are worked out from it.
 */

import { signal } from "@preact/signals";
import type { DBSchema, IDBPDatabase, IDBPTransaction } from "idb";
import { Database } from "../../shared/device/database.ts";
import { isOutOfSpace } from "../../shared/device/files.ts";
import { Refused, UNAVAILABLE } from "../../shared/refused.ts";
import type { Place, Played } from "./played.ts";

/** These kinds have a game's id as their key. All other kinds are notes. */
export const [GAME, STUDY] = ["game", "study"];

export interface Item {
  kind: string;
  key: string;
  /** Null once it has been removed, so that other devices remove it too. */
  value: unknown;
}

export interface StoredItem extends Item {
  /**
   * Set while the server may lack it. A change made here goes before the server's version, and a doubt does not.
   * What the server has refused stays on this device.
   */
  unsent?: "changed" | "doubted" | "refused";
}

/** An index leaves out what lacks its field. */
export interface Head extends Played {
  byLuck?: string;
  byStudied?: [game: string, ...Place];
}

interface Stores extends DBSchema {
  items: { key: [kind: string, key: string]; value: StoredItem; indexes: { unsent: string } };
  heads: {
    key: string;
    value: Head;
    indexes: { place: Place; luck: string; daily: string; studied: [game: string, ...Place] };
  };
  cache: { key: string; value: unknown };
}

const STORES: ["items", "heads", "cache"] = ["items", "heads", "cache"];

export type Writing = IDBPTransaction<Stores, typeof STORES, "readwrite">;

/** Several copies of Spieltisch may share a host. */
const NAME = `spieltisch journal ${new URL(".", document.baseURI).pathname}`;

const database = new Database<Stores>(NAME, (created) => {
  created.createObjectStore("items", { keyPath: ["kind", "key"] }).createIndex("unsent", "unsent");
  const heads = created.createObjectStore("heads", { keyPath: "id" });
  heads.createIndex("place", ["finished_at", "id"]);
  heads.createIndex("luck", "byLuck");
  heads.createIndex("daily", "daily");
  heads.createIndex("studied", "byStudied");
  created.createObjectStore("cache");
});

/** Rises whenever this tab or another has changed the journal. */
export const journalChanges = signal(0);
/** Why the browser has not kept or given what it was asked for, until a change has next been stored. */
export const journalTrouble = signal<"device_full" | "device_failed" | null>(null);

const otherTabs = "BroadcastChannel" in window ? new BroadcastChannel(NAME) : null;
if (otherTabs) otherTabs.onmessage = () => journalChanges.value++;

export function announceChange(): void {
  journalTrouble.value = null;
  journalChanges.value = journalChanges.peek() + 1;
  otherTabs?.postMessage("changed");
}

/** Where the storage is blocked, the journal reads as empty. */
export function read<T>(work: (opened: IDBPDatabase<Stores>) => Promise<T>, empty: T): Promise<T> {
  return database.use(work).catch((error) => {
    noteTrouble(error);
    return empty;
  });
}

/** Stores all or nothing. A failure is a refusal that `wordsFor` can word. */
export async function write<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  try {
    return await database.use(async (opened) => {
      const writing = opened.transaction(STORES, "readwrite");
      const done = Promise.all([work(writing), writing.done]);
      return (await done.catch((error) => Promise.reject(writing.error ?? error)))[0];
    });
  } catch (error) {
    throw new Refused(UNAVAILABLE, { code: noteTrouble(error) });
  }
}

/** All keys that begin with these parts. An array sorts after every text and number. */
export const startingWith = (...parts: string[]) => IDBKeyRange.bound(parts, [...parts, []]);

function noteTrouble(error: unknown): string {
  const code = isOutOfSpace(error) ? "device_full" : "device_failed";
  journalTrouble.value = code;
  return code;
}
