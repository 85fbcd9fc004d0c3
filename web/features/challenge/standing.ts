/** How well a seat did, and which of two games with the same luck was the better one. */

import { placeAmong } from "../../shared/places.ts";

export interface Standing {
  place: number;
  points: number;
  /** Over the best opponent. It is negative for a game that was lost. */
  lead: number;
}

export type Measure = keyof Standing;

/** Each counts only where those before it are equal. */
export const MEASURES: Measure[] = ["place", "points", "lead"];

export function standingOf(scores: number[], seat: number): Standing {
  const [points, others] = [scores[seat], scores.filter((_, other) => other !== seat)];
  return { place: placeAmong(scores, points), points, lead: points - Math.max(...others) };
}

/** Which of the two is better, and by which measure. Null for a tie. */
export function betterOf(one: Standing, other: Standing): { side: number; by: Measure } | null {
  const by = MEASURES.find((measure) => one[measure] !== other[measure]);
  if (!by) return null;
  const isFirstBetter = by === "place" ? one[by] < other[by] : one[by] > other[by];
  return { side: isFirstBetter ? 0 : 1, by };
}
