/** Has the coach go through a game's choices, once. */

import { api } from "../../shared/api.ts";
import { STUDY } from "./database.ts";
import { findGame, wholeGame } from "./games.ts";
import { type Costly, canBeStudied, type Played } from "./played.ts";
import { recordOf } from "./record-of.ts";
import { change } from "./writing.ts";

/** The game with its `quality` and `costly` choices. They stay empty unless it `canBeStudied`. */
export async function studied(id: string, wanted?: AbortSignal): Promise<Played | undefined> {
  const [known, game] = await Promise.all([findGame(id), wholeGame(id)]);
  if (!known || !game || known.quality || !canBeStudied(known)) return known;
  const slips: Costly[] = [];
  for (let start: number | null = game.starts_at; start !== null; ) {
    if (wanted?.aborted) return known;
    const part = await api.review(recordOf(game), game.own[0], start);
    slips.push(...part.slips);
    start = part.next;
  }
  const { views } = await api.position(recordOf(game), game.steps.length, [game.own[0]]);
  const choices = views[0].history.filter((event) => "seat" in event && event.seat === game.own[0]).length;
  const quality = { choices, mistakes: slips.length, cost: slips.reduce((sum, { cost }) => sum + cost, 0) };
  const costly = slips.sort((one, other) => other.cost - one.cost).slice(0, 3);
  await change([{ kind: STUDY, key: id, value: { quality, costly } }]);
  return findGame(id);
}
