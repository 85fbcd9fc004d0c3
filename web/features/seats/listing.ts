/** One's tables and groups as the front page lists them. The last list is kept, to be shown before the next has come. */

import { api } from "../../shared/api.ts";
import { isOnDevice, isStatic } from "../../shared/edition.ts";
import { present } from "../../shared/lists.ts";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { unlessRefused } from "../../shared/refused.ts";
import { recall, remember } from "../../shared/storage.ts";
import { sendUnsent } from "../../shared/unsent.ts";
import type { Schemas, Snapshot } from "../../shared/wire.ts";
import { renewJournal } from "../journal/keeping.ts";
import { deviceGames, renewDeviceGames } from "../offline/device-games.ts";

/** A table's own snapshot has no count of its talk, nor has a list that an earlier release has stored. */
type Talked = { unread?: number };

export type Listed = Omit<Schemas["ListedTable"], "group" | "unread"> & Talked;

export interface Listing {
  tables: Listed[];
  groups: (Omit<Schemas["ListedGroup"], "unread"> & Talked)[];
  /** Of this device's clock, in milliseconds. */
  serverAhead: number;
}

const EMPTY: Listing = { tables: [], groups: [], serverAhead: 0 };

export function lastListing(): Listing {
  const listing = recall("list", EMPTY);
  const here = deviceGames.value;
  const tables = [
    ...here.map(({ head, openedAt }) => ({ ...head.listed, opened_at: new Date(openedAt).toISOString() })),
    ...listing.tables.filter(({ id }) => !here.some(({ copy }) => copy === id)),
  ];
  return { ...listing, tables: tables.filter(({ id }) => !myTables.find(id)?.hidden) };
}

export async function renewListing(): Promise<void> {
  const onTheServer = myTables.all().filter(({ id }) => !isOnDevice(id));
  renewDeviceGames();
  renewJournal();
  if (isStatic) return;
  await Promise.all(onTheServer.map(({ id }) => sendUnsent(id)));
  const own = await myTables.list();
  const serverAhead = own ? Date.parse(own.now) - Date.now() : 0;
  const unlisted = myTables
    .all()
    .filter(({ id, seatTokens }) => seatTokens && !own?.tables.some((each) => each.id === id));
  const tables = [...(own?.tables ?? []), ...present(await Promise.all(unlisted.map(lookAt)))];
  remember("list", { tables, groups: own?.groups ?? [], serverAhead });
}

/** What a table's own screen knows is newer than the list. */
export function noteInList(snapshot: Snapshot): void {
  const [mine, listing] = [myTables.find(snapshot.id), recall("list", EMPTY)];
  if (!mine || isOnDevice(mine.id)) return;
  const others = listing.tables.filter(({ id }) => id !== mine.id);
  remember("list", { ...listing, tables: [listedFrom(snapshot, mine), ...others] });
}

export function dropFromList(tableId: string): void {
  const listing = recall("list", EMPTY);
  remember("list", { ...listing, tables: listing.tables.filter(({ id }) => id !== tableId) });
}

/** A table that this server refuses is left out but not forgotten: it may be in another database. */
async function lookAt(mine: MyTable): Promise<Listed | null> {
  const snapshot = await api.glance(mine.id, mine.tokens.find(Boolean)).catch(unlessRefused);
  return snapshot ? listedFrom(snapshot, mine) : null;
}

function listedFrom(snapshot: Snapshot, { seats: yours, opened }: MyTable): Listed {
  const { id, game, version, seats, has_started, waiting_for, deadlines, is_over, ending, scores, winners } = snapshot;
  return {
    ...{ id, game, version, seats, has_started, waiting_for, deadlines, is_over, ending, scores, winners },
    daily: snapshot.daily,
    left: snapshot.left,
    is_clock_paused: snapshot.is_clock_paused,
    opened_at: new Date(opened).toISOString(),
    yours,
    asked_for_consent: snapshot.proposal?.waiting_for ?? [],
  };
}
