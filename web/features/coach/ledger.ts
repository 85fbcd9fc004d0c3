/** What took one seat from a fair chance to its result. `cli/play/luck_bars.py` does the same sums for the terminal. */

import type { Fortune } from "../../shared/wire.ts";

/** In whole percent, so that the figures add up as they are shown. */
interface Ledger {
  start: number;
  causes: { others: number; mistakes: number; luck: number };
  result: number;
  /** The cause that did most to bring the result about. */
  mainCause: string;
}

/** `cost` is the sum of the seat's slips, so that the two parts of a review cannot disagree. */
export function ledgerOf(fortunes: Fortune[], seat: number, cost: number): Ledger {
  const [fair, { luck, choices, rest }] = [1 / fortunes.length, fortunes[seat]];
  const [start, gift, result] = [fair, rest, fair + luck + choices + rest].map(inPercent);
  // The findings count in full, unless that would take one of the rows beyond 100%.
  const mistakes = Math.max(inPercent(-cost), result - start - gift - 100, -100);
  const others = Math.min(gift, 100 - start - mistakes);
  const causes = { others, mistakes, luck: result - start - others - mistakes };
  const heading = result > 0 ? 1 : -1;
  const [mainCause] = Object.entries(causes).reduce((one, next) =>
    heading * next[1] >= heading * one[1] ? next : one,
  );
  return { start, causes, result, mainCause };
}

/** Adding 0 turns a negative zero, which would be shown with its sign, into a plain one. */
function inPercent(share: number): number {
  return Math.round(100 * share) + 0;
}
