/** The tables opened from this browser, newest first, with the tokens of their seats. */

import { api } from "./api.js";
import { recall, remember } from "./storage.js";

/** @typedef {{id: string, tokens: (string | null)[], opened: number, shown: number, over: boolean}} MyTable `shown` is the last version seen. */
/** @typedef {{game: string, options: import("./types.js").Options, seats: ({name: string} | {bot: string})[]}} Plan */

const FINISHED_KEPT = 10;

/** @returns {MyTable[]} */
export function myTables() {
  return recall("tables", []);
}

/**
 * Opens a table and goes to it.
 * @param {Plan} plan
 */
export async function openTable(plan) {
  const { id, tokens } = await api.openTable(plan);
  const stale = myTables()
    .filter((table) => table.over)
    .slice(FINISHED_KEPT - 1)
    .map((table) => table.id);
  const kept = myTables().filter((table) => !stale.includes(table.id));
  remember("tables", [{ id, tokens, opened: Date.now(), shown: 0, over: false }, ...kept]);
  location.hash = `#/table/${id}`;
}

/**
 * @param {string} id
 * @param {Partial<MyTable>} news
 */
export function noteAbout(id, news) {
  remember(
    "tables",
    myTables().map((table) => (table.id === id ? { ...table, ...news } : table)),
  );
}

/** @param {string} id */
export function forgetTable(id) {
  remember(
    "tables",
    myTables().filter((table) => table.id !== id),
  );
}
