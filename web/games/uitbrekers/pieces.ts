import type { Boats, Die, Disc } from "./types.ts";

export const COLOURS: Disc[] = ["red", "orange", "yellow", "green", "blue", "purple", "black"];
export const WHITE = "white";
export const DICE: Die[] = [...COLOURS, WHITE];
/** For each of the seven berths, its boat. */
export const BOAT_OF_BERTH = [0, 0, 1, 1, 2, 2, 3];

/** Of a `move` or a `back`. */
export function discOf(step: string): Disc {
  return partsOf(step)[1][0][0];
}

/** A step's kind, and its colours in the groups that slashes make. */
export function partsOf(step: string): [kind: string, groups: Boats] {
  const [kind, ...rest] = step.split(" ");
  const groups = rest.join(" ").split(" / ");
  return [kind, groups.map((group) => group.split(" ") as Disc[])];
}
