/** The person's standing in each game, from the journal's running summary. */

import type { Character } from "../../shared/cast/characters.ts";
import { hashOf } from "../../shared/cast/looks.ts";
import { summary } from "../journal/summary.ts";
import { ratingsIn } from "../set-up/ratings.ts";
import { ladderOf, nextOn } from "./ladder.ts";
import type { Anchors } from "./rating.ts";
import { METHOD, noStanding, type Standing, withGame } from "./standing.ts";

const FILES = import.meta.glob<Anchors>("../../games/*/anchors.json", { eager: true, import: "default" });

/** By the game's name. A game without the file is listed in the record, and has no standing. */
export const ANCHORS = new Map(Object.entries(FILES).map(([path, anchors]) => [path.split("/")[3], anchors]));

/** New anchors give the summary a new name, so all games are rated again. */
const SUMMARY = `standings ${METHOD} ${hashOf(JSON.stringify(FILES))}`;

export interface Progress {
  game: string;
  anchors: Anchors;
  standing: Standing;
  ladder: Character[];
  /** Nobody is next once the person has reached the top. */
  next: Character | undefined;
}

export async function allProgress(): Promise<Progress[]> {
  const standings = await summary<Record<string, Standing>>(SUMMARY, {}, (before, played) => {
    const anchors = ANCHORS.get(played.game);
    if (!anchors) return before;
    return { ...before, [played.game]: withGame(before[played.game] ?? noStanding(anchors), played, anchors) };
  });
  return [...ANCHORS].map(([game, anchors]) => {
    const standing = standings[game] ?? noStanding(anchors);
    const ladder = ladderOf({ ...anchors, levels: ratingsIn(game) ?? anchors.levels });
    return { game, anchors, standing, ladder, next: nextOn(ladder, standing, anchors) };
  });
}

export async function progressIn(game: string): Promise<Progress | undefined> {
  return (await allProgress()).find((each) => each.game === game);
}
