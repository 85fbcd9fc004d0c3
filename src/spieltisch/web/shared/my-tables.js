/** The tables where this browser has a seat, newest first, with the tokens of those seats. */

import { api } from "./api.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} MyTable
 * @property {string} id
 * @property {(string | null)[]} tokens By seat.
 * @property {string | null} [invite]
 * @property {number} opened
 * @property {number} shown The last version seen.
 * @property {boolean} over
 * @property {boolean} [carriedOver] Whether its rematch has been added to the list.
 */

/**
 * @typedef {object} Plan
 * @property {string} game
 * @property {import("./types.js").Options} options
 * @property {{name?: string, bot?: string}[]} seats
 * @property {number | null} turn_seconds
 * @property {boolean} hints
 */

const FINISHED_KEPT = 10;

/** @returns {MyTable[]} */
export function myTables() {
  return recall("tables", []);
}

/** @param {string} id */
export function myTable(id) {
  return myTables().find((table) => table.id === id);
}

/**
 * Opens a table and goes to it.
 * @param {Plan} plan
 */
export async function openTable(plan) {
  const { id, tokens, invite } = await api.openTable(plan);
  keepSeats(id, tokens, { invite });
  location.hash = `#/table/${id}`;
}

/**
 * Adds seats to those that this browser has at a table.
 * @param {string} id
 * @param {(string | null)[]} tokens
 * @param {Partial<MyTable>} facts
 */
export function keepSeats(id, tokens, facts = {}) {
  const known = myTable(id) ?? { id, tokens: [], opened: Date.now(), shown: 0, over: false };
  const stale = myTables()
    .filter((table) => table.over)
    .slice(FINISHED_KEPT - 1)
    .map((table) => table.id);
  const others = myTables().filter((table) => table.id !== id && !stale.includes(table.id));
  const merged = tokens.map((token, seat) => token ?? known.tokens[seat] ?? null);
  remember("tables", [{ ...known, ...facts, tokens: merged }, ...others]);
}

/**
 * A table's tokens hold at its rematch too.
 * @param {MyTable} table
 * @param {string} rematch
 */
export function carryOver({ id, tokens }, rematch) {
  noteAbout(id, { carriedOver: true });
  keepSeats(rematch, tokens);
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

/**
 * @param {string} id
 * @param {number} seat
 */
export function forgetSeat(id, seat) {
  const tokens = myTable(id)?.tokens.with(seat, null) ?? [];
  if (tokens.some(Boolean)) noteAbout(id, { tokens });
  else forgetTable(id);
}
