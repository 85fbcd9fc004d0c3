/** How good the bots are at each game, from its `anchors.json`. */

import { playsHere } from "../offline/panel.tsx";
import type { Ratings } from "./levels.ts";

const FILES = import.meta.glob<Ratings>("../../games/*/anchors.json", { eager: true, import: "levels" });

/** Nothing for a game whose bots have not been measured. All levels are then offered. */
export function ratingsIn(game: string): Ratings | undefined {
  const measured = FILES[`../../games/${game}/anchors.json`];
  // On a device `expert` searches so little that it is no better than `strong`.
  return measured && playsHere() ? { ...measured, expert: measured.strong } : measured;
}
