/** One's tables and groups as the front page lists them. The last list is kept, to be shown before the next has come. */

import { api, ask } from "../../shared/api.ts";
import { present } from "../../shared/lists.ts";
import { earlierTokens } from "../../shared/me.ts";
import { borrowedTokens, carryOver, type MyTable, myTables } from "../../shared/my-tables.ts";
import { asRefusal, isRefusal, NO_SEAT, unlessRefused } from "../../shared/refused.ts";
import { recall, remember } from "../../shared/storage.ts";
import { sendUnsent } from "../../shared/unsent.ts";
import type { Schemas, Snapshot } from "../../shared/wire.ts";

export type Listed = Omit<Schemas["ListedTable"], "group">;

export interface Listing {
  tables: Listed[];
  groups: Schemas["ListedGroup"][];
  /** Of this device's clock, in milliseconds. */
  serverAhead: number;
}

const EMPTY: Listing = { tables: [], groups: [], serverAhead: 0 };

export function lastListing(): Listing {
  const listing = recall("list", EMPTY);
  return { ...listing, tables: listing.tables.filter(({ id }) => !myTables.find(id)?.hidden) };
}

export async function renewListing(): Promise<void> {
  await Promise.all(myTables.all().map(({ id }) => sendUnsent(id)));
  const own = await myTables.list();
  const serverAhead = own ? Date.parse(own.now) - Date.now() : 0;
  const borrowed = await borrowedTables();
  const tables = [...(own?.tables ?? []).filter(({ id }) => !borrowed.some((table) => table.id === id)), ...borrowed];
  const all = [...(own?.groups ?? []), ...(await Promise.all(earlierTokens().map(groupsOf))).flat()];
  const groups = all.filter(({ id }, place) => all.findIndex((group) => group.id === id) === place);
  remember("list", { tables, groups, serverAhead });
}

/** What a table's own screen knows is newer than the list. */
export function noteInList(snapshot: Snapshot): void {
  const [mine, listing] = [myTables.find(snapshot.id), recall("list", EMPTY)];
  if (!mine) return;
  const others = listing.tables.filter(({ id }) => id !== mine.id);
  remember("list", { ...listing, tables: [listedFrom(snapshot, mine), ...others] });
}

export function dropFromList(tableId: string): void {
  const listing = recall("list", EMPTY);
  remember("list", { ...listing, tables: listing.tables.filter(({ id }) => id !== tableId) });
}

async function groupsOf(token: string): Promise<Listing["groups"]> {
  try {
    return (await ask<Schemas["MyTables"]>("api/me/tables", { token })).groups;
  } catch (error) {
    if (isRefusal(error, NO_SEAT)) return [];
    throw error;
  }
}

/** Those at which this browser has a seat of another person's, which the server does not list. */
async function borrowedTables(): Promise<Listed[]> {
  const held = myTables.all().filter((table) => borrowedTokens(table).length);
  const found = present(await Promise.all(held.map(lookAt)));
  const followed = found.find(({ mine, snapshot }) => snapshot.rematch && !mine.carriedOver && myTables.find(mine.id));
  if (!followed?.snapshot.rematch) return found.map(({ snapshot, mine }) => listedFrom(snapshot, mine));
  carryOver(followed.mine, followed.snapshot.rematch);
  await myTables.check(followed.snapshot.rematch).catch(unlessRefused); // the group may sit otherwise there
  return borrowedTables();
}

/** A table that this server refuses is left out but not forgotten: it may be in another database. */
async function lookAt(mine: MyTable): Promise<{ mine: MyTable; snapshot: Snapshot } | null> {
  try {
    return { mine, snapshot: await api.glance(mine.id, borrowedTokens(mine)[0]) };
  } catch (error) {
    const { isPassing, problem } = asRefusal(error);
    if (isPassing) throw error;
    return problem.code === "seat_cleared"
      ? { mine: { ...mine, tokens: [] }, snapshot: await api.glance(mine.id) }
      : null;
  }
}

function listedFrom(snapshot: Snapshot, { tokens, opened }: MyTable): Listed {
  const { id, game, version, seats, has_started, waiting_for, deadlines, is_over, ending, scores, winners } = snapshot;
  return {
    ...{ id, game, version, seats, has_started, waiting_for, deadlines, is_over, ending, scores, winners },
    left: snapshot.left,
    opened_at: new Date(opened).toISOString(),
    yours: tokens.flatMap((token, seat) => (token ? [seat] : [])),
    asked_for_consent: snapshot.proposal?.waiting_for ?? [],
  };
}
