/** A running summary of all games, so that a screen need not read them. */

import { last } from "../../shared/lists.ts";
import { asRefusal } from "../../shared/refused.ts";
import { read, write } from "./database.ts";
import { type Place, type Played, placeOf } from "./played.ts";
import { SUMMARY } from "./writing.ts";

const READ_AT_ONCE = 500;

/**
 * Folds every game into `empty`, the oldest first. The result is stored under `name`, and the next call folds only the
 * games that have come since. So a change to `step` needs a new name, and `step` must not look at a game's quality.
 */
export async function summary<Value>(name: string, empty: Value, step: (sum: Value, game: Played) => Value) {
  const fold = (games: Played[], start?: Value) =>
    games.reduce((sum, game) => step(sum, game), start ?? (JSON.parse(JSON.stringify(empty)) as Value));
  // Each batch has a transaction of its own, so a long fold holds up no other write, and can be resumed.
  const foldSome = () =>
    write(async (writing) => {
      const cache = writing.objectStore("cache");
      const kept = (await cache.get(SUMMARY + name)) as { value: Value; last: Place } | undefined;
      const later = kept && IDBKeyRange.lowerBound(kept.last, true);
      const games = await writing.objectStore("heads").index("place").getAll(later, READ_AT_ONCE);
      const [value, newest] = [fold(games, kept?.value), last(games)];
      if (newest) await cache.put({ value, last: placeOf(newest) }, SUMMARY + name);
      return { value, isWhole: games.length < READ_AT_ONCE };
    });
  try {
    while (true) {
      const { value, isWhole } = await foldSome();
      if (isWhole) return value;
    }
  } catch (error) {
    asRefusal(error); // where nothing can be stored, the answer is slow but still right
    return fold(await read((all) => all.getAllFromIndex("heads", "place"), []));
  }
}
