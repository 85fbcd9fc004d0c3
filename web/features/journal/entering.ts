/** Brings finished tables into the journal, each of them once. */

import { ask, tableAddress } from "../../shared/api.ts";
import { store, storeFailed } from "../../shared/device/engine.ts";
import type { StoredTable } from "../../shared/device/store.ts";
import { isOnDevice, isStatic } from "../../shared/edition.ts";
import { askAsMe, nullIfNobody } from "../../shared/me.ts";
import { asRefusal } from "../../shared/refused.ts";
import type { Schemas } from "../../shared/wire.ts";
import { GAME } from "./database.ts";
import { findGame } from "./games.ts";
import type { FinishedGame, Mark, Played } from "./played.ts";
import { change, headOf } from "./writing.ts";

type Untimed = Omit<FinishedGame, "opened_at" | "finished_at">;

/**
 * The game of this table, which is added to the journal unless it is there. It is safe to repeat.
 * There is none if the table is not over, or not the person's. Without a connection it may throw a passing refusal.
 */
export async function entered(tableId: string): Promise<Played | undefined> {
  if (!isOnDevice(tableId)) return (await findGame(tableId)) ?? (isStatic ? undefined : fromServer(tableId));
  const table = await store.find(tableId).catch(storeFailed);
  if (!table || table.entered) return findGame(table?.entered ?? tableId);
  return table.head.listed.is_over ? fromDevice(table) : undefined;
}

async function fromServer(id: string): Promise<Played | undefined> {
  const address = `api/me/journal/games/${encodeURIComponent(id)}`;
  const game = (await askAsMe<Schemas["EnteredGame"]>(address, { method: "PUT" }).catch(nullIfNobody))?.game;
  if (!game) return undefined;
  return (await isStored(game, "doubted")) ? findGame(id) : headOf(game);
}

async function fromDevice(table: StoredTable): Promise<Played | undefined> {
  const { head, openedAt, finishedAt = table.changedAt, hadHint, copy } = table;
  // Before there was a journal, every game was copied to the server, which enters it under the id of that copy.
  const id = copy && !table.finishedAt ? copy : head.id;
  const { game: plain } = await ask<{ game: Untimed | null }>(`${tableAddress(head.id)}/finished`);
  if (plain) {
    const ofHints: Mark[] = hadHint ? ["hints"] : hadHint === undefined ? ["unchecked"] : [];
    const game = { ...plain, id, opened_at: openedAt, finished_at: finishedAt, marks: [...plain.marks, ...ofHints] };
    if (!(await isStored(game, "changed"))) return headOf(game);
  }
  await store.note(head.id, { entered: id }).catch(() => {}); // without the note, it is only offered again
  return findGame(id);
}

/** Where the storage is full or blocked, the result is shown all the same, and the game is entered later. */
async function isStored(game: FinishedGame, unsent: "changed" | "doubted"): Promise<boolean> {
  const item = { kind: GAME, key: game.id, value: game };
  return Array.isArray(await change([item], { stays: () => true, unsent }).catch(asRefusal));
}
