import type { Boats, Disc } from "./types.ts";

export const COLOURS: Disc[] = ["red", "orange", "yellow", "green", "blue", "purple", "black"];
export const WHITE = "white";

/** A step's kind, and its colours in the groups that slashes make. */
export function partsOf(step: string): [kind: string, groups: Boats] {
  const [kind, ...rest] = step.split(" ");
  const groups = rest.join(" ").split(" / ");
  return [kind, groups.map((group) => group.split(" ") as Disc[])];
}
