/** The place that this score has at a table. Equal scores share one. */
export function placeAmong(scores: number[], score: number): number {
  return 1 + scores.filter((other) => other > score).length;
}
