/** A running summary of all games, so that a screen need not read them. */

import { last } from "../../shared/lists.ts";
import { asRefusal } from "../../shared/refused.ts";
import { write } from "./database.ts";
import { type Place, type Played, placeOf } from "./played.ts";
import { SUMMARY } from "./writing.ts";

const READ_AT_ONCE = 500;

/**
 * Folds every game into `empty`, the oldest first. The result is stored under `name`, and the next call folds only the
 * games that have come since. So a change to `step` needs a new name, and `step` must not look at a game's quality.
 */
export async function summary<Value>(name: string, empty: Value, step: (sum: Value, game: Played) => Value) {
  let value = empty;
  // Each batch has a transaction of its own, so a long fold holds up no other write, and can be resumed.
  const foldSome = () =>
    write(async (writing) => {
      const cache = writing.objectStore("cache");
      const kept = (await cache.get(SUMMARY + name)) as { value: Value; last: Place } | undefined;
      const later = kept && IDBKeyRange.lowerBound(kept.last, true);
      const games = await writing.objectStore("heads").index("place").getAll(later, READ_AT_ONCE);
      const newest = last(games);
      value = games.reduce(
        (sum, game) => step(sum, game),
        kept ? kept.value : (JSON.parse(JSON.stringify(empty)) as Value),
      );
      if (newest) await cache.put({ value, last: placeOf(newest) }, SUMMARY + name);
      return games.length === READ_AT_ONCE;
    });
  while ((await foldSome().catch(asRefusal)) === true);
  return value;
}
