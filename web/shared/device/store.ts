/** The games on this device, in IndexedDB. The engine writes them, and src/spieltisch/browser/stored.py has their form. */

import type { DBSchema } from "idb";
import type { Schemas } from "../wire.ts";
import { Database } from "./database.ts";
import { isOutOfSpace } from "./files.ts";

interface Head {
  id: string;
  version: number;
  listed: Omit<Schemas["ListedTable"], "group" | "opened_at">;
  /** Once a daily game has been played to its end: what a server needs to show its result to the person's groups. */
  finished: Pick<Schemas["FinishedGame"], "game" | "daily" | "seats" | "steps"> | null;
}

export interface StoredTable {
  head: Head;
  openedAt: number;
  changedAt: number;
  finishedAt?: number;
  /** It is missing in a game that was begun before hints were noted. */
  hadHint?: boolean;
  /** Its id in the journal, once it has been offered to that. */
  entered?: string;
  /** The id of its copy on the server. */
  copy?: string;
}

interface Stores extends DBSchema {
  tables: { key: string; value: StoredTable };
  changes: { key: [table: string, version: number]; value: { version: number } };
}

const NEW = -1;

export class Store {
  readonly #database: Database<Stores>;

  /** `root` is the page's folder. Several copies of Spieltisch may share a host. */
  constructor(root: string) {
    this.#database = new Database(`spieltisch ${new URL(root).pathname}`, (database) => {
      database.createObjectStore("tables");
      database.createObjectStore("changes");
    });
  }

  all(): Promise<StoredTable[]> {
    return this.#database.use((database) => database.getAll("tables"));
  }

  find(id: string): Promise<StoredTable | undefined> {
    return this.#database.use((database) => database.get("tables", id));
  }

  read(id: string, knownVersion: number): Promise<{ head: Head | null; changes: unknown[] }> {
    return this.#database.use(async (database) => {
      const both = database.transaction(["tables", "changes"]);
      const [table, changes] = await Promise.all([
        both.objectStore("tables").get(id),
        both.objectStore("changes").getAll(changesAfter(id, knownVersion)),
        both.done,
      ]);
      return { head: table?.head ?? null, changes };
    });
  }

  /** All or nothing, and only if no other tab has changed the table since that version. It ends once it is on disk. */
  write(versionBefore: number, head: Head, changes: { version: number }[]) {
    const written = this.#database.use(async (database) => {
      const both = database.transaction(["tables", "changes"], "readwrite", { durability: "strict" });
      const write = async () => {
        const known = await both.objectStore("tables").get(head.id);
        if ((known?.head.version ?? NEW) !== versionBefore) return "conflict";
        const table = { ...(known ?? { openedAt: Date.now(), hadHint: false }), head, changedAt: Date.now() };
        const hasJustEnded = head.listed.is_over && !known?.head.listed.is_over;
        await Promise.all([
          both.objectStore("tables").put(hasJustEnded ? { ...table, finishedAt: Date.now() } : table, head.id),
          ...changes.map((change) => both.objectStore("changes").add(change, [head.id, change.version])),
        ]);
        return "stored";
      };
      const [result] = await Promise.all([write(), both.done]).catch((error) => Promise.reject(both.error ?? error));
      return result;
    });
    return written.catch((error) => (isOutOfSpace(error) ? "full" : "failed"));
  }

  /** This is no change of the table, so its version stays. */
  note(id: string, notes: Pick<StoredTable, "hadHint" | "entered" | "copy">): Promise<void> {
    return this.#database.use(async (database) => {
      const { store, done } = database.transaction("tables", "readwrite");
      await Promise.all([store.get(id).then((table) => table && store.put({ ...table, ...notes }, id)), done]);
    });
  }

  remove(id: string): Promise<void> {
    return this.#database.use(async (database) => {
      const both = database.transaction(["tables", "changes"], "readwrite");
      const [table, changes] = [both.objectStore("tables"), both.objectStore("changes")];
      await Promise.all([table.delete(id), changes.delete(changesAfter(id, NEW)), both.done]);
    });
  }
}

function changesAfter(id: string, version: number): IDBKeyRange {
  return IDBKeyRange.bound([id, version + 1], [id, Number.POSITIVE_INFINITY]);
}
