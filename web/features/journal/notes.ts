/** Small notes, such as a solved puzzle. They follow the person to their devices, and are in their file. */

import { asRefusal } from "../../shared/refused.ts";
import { read } from "./database.ts";
import { change } from "./writing.ts";

/**
 * The notes of one kind. A kind has up to 32 small letters, a key up to 300 characters, and a value up to 4 kB of JSON.
 * A note may come from a file, so only values that pass `isValid` are ever given out.
 */
export function notesOf<Value>(kind: string, isValid: (value: unknown) => value is Value) {
  return {
    async find(key: string): Promise<Value | undefined> {
      const value = (await read((all) => all.get("items", [kind, key]), undefined))?.value;
      return value && isValid(value) ? value : undefined;
    },

    /** Those whose keys begin with `prefix`, in the order of the keys. */
    async all(prefix = ""): Promise<Map<string, Value>> {
      const range = IDBKeyRange.bound([kind, prefix], [kind, `${prefix}\uffff`]);
      const items = await read((all) => all.getAll("items", range), []);
      return new Map(items.flatMap(({ key, value }) => (value && isValid(value) ? [[key, value] as const] : [])));
    },

    /** Null removes the note. If the browser cannot store it, `journalTrouble` says so, and nothing is thrown. */
    async keep(key: string, value: (Value & object) | null): Promise<void> {
      await change([{ kind, key, value }]).catch(asRefusal);
    },
  };
}
