/** What the result and its shared text say about a place. */

import { placeOf, type Result } from "../../features/daily/first-attempts.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

/** A shared last place can be the third, and earns none. */
export function medalFor(result: Result): string | undefined {
  const isLast = result.scores[0] === Math.min(...result.scores) && !result.winners.includes(0);
  return isLast ? undefined : MEDALS[placeOf(result) - 1];
}

/** The rows show only places and points. Where those are equal, the verdict must say what else decided. */
export function lookLevel(one: Result, other: Result): boolean {
  return placeOf(one) === placeOf(other) && one.scores[0] === other.scores[0];
}
