import type { Attempt } from "../../features/challenge/links.ts";
import { type Look, looksOf } from "../../shared/cast/looks.ts";
import { replaced } from "../../shared/lists.ts";

/** By game and seat. A bot has the same colour in both games, and the two people have different ones. */
export function looksAt([one, other]: Attempt[], seat: number): Look[][] {
  const [others, ...looks] = looksOf([other.seats[seat], ...one.seats]);
  return [looks, replaced(looks, seat, others)];
}
