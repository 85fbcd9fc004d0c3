/** How good the bots are at each game, from its `anchors.json`. */

import type { Ratings } from "./levels.ts";

const FILES = import.meta.glob<Ratings>("../../games/*/anchors.json", { eager: true, import: "levels" });

/** Nothing for a game whose bots have not been measured. All levels are then offered. */
export const ratingsIn = (game: string): Ratings | undefined => FILES[`../../games/${game}/anchors.json`];
