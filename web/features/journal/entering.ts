/** Brings finished tables into the journal. */

import { api } from "../../shared/api.ts";
import { myTables } from "../../shared/my-tables.ts";
import { asRefusal } from "../../shared/refused.ts";
import { GAME } from "./database.ts";
import { findGame } from "./games.ts";
import type { FinishedGame, Played } from "./played.ts";
import { change, headOf } from "./writing.ts";

/**
 * The game of this table, which is added to the journal unless it is there. It is safe to repeat.
 * There is none if the table is not over, or not the person's. Without a connection it may throw a passing refusal.
 */
export async function entered(id: string): Promise<Played | undefined> {
  const known = await findGame(id);
  const mine = myTables.find(id);
  if (known || !mine) return known;
  const { game, seats, scores, winners, ending, luck, starts_at, cuts, is_over } = await api.glance(id);
  if (!is_over) return undefined;
  const { options, steps } = await api.record(id);
  const value: FinishedGame = {
    ...{ id, game, options, scores, winners, ending, luck, starts_at, steps },
    seats: seats.map(({ name, bot, portrait, colour }) => ({ name, bot, portrait, colour })),
    own: mine.seats,
    opened_at: mine.opened,
    finished_at: Date.now(),
    daily: null,
    marks: cuts.length ? ["takebacks"] : [],
  };
  await change([{ kind: GAME, key: id, value }], { onlyNew: true }).catch(asRefusal);
  return (await findGame(id)) ?? headOf(value);
}
