/** The server knows a person's seats. This browser keeps a copy, with its own notes on each table. */

import { signal } from "@preact/signals";
import { api } from "./api.ts";
import { store, storeFailed } from "./device/engine.ts";
import { isOnDevice } from "./edition.ts";
import { range } from "./lists.ts";
import { askAsMe, deviceToken, nullIfNobody } from "./me.ts";
import { isRefusal, NO_SEAT } from "./refused.ts";
import { recall, remember, whenStoredElsewhere } from "./storage.ts";
import type { Schemas, Snapshot } from "./wire.ts";

/** By seat. */
export type Tokens = (string | null)[];

export interface TableNotes {
  id: string;
  seats: number[];
  /** By seat, a token that works here although the server counts its seat as another person's. */
  seatTokens?: Record<number, string>;
  invite?: string | null;
  opened: number;
  /** The last version seen. */
  shown: number;
  /** Whether the seats were held after the start. In a lobby, a lost seat may have gone to someone else. */
  hasStarted?: boolean;
  /** Whether it is left out of the list. */
  hidden?: boolean;
  /** The seats of whose leaving this browser has told. */
  left?: number[];
  /** A step that the server has yet to answer. */
  unsent?: { seat: number; prompt: string; step: string };
}

export interface MyTable extends TableNotes {
  tokens: Tokens;
}

export interface Standing {
  /** A spectator's. */
  snapshot: Snapshot;
  mine?: MyTable;
  /** What has become of seats that this browser had. `moved` are those that are now played on another device. */
  loss?: { wasRemoved: boolean; moved: number[]; invite?: string | null };
}

/** Rises whenever this tab or another may have changed which seats are held. */
export const seatChanges = signal(0);
whenStoredElsewhere("myTables", () => seatChanges.value++);

const stored = () => recall<TableNotes[]>("myTables", []);
const allBut = (id: string) => stored().filter((table) => table.id !== id);

function withTokens(table: TableNotes): MyTable {
  const { seats, seatTokens } = table;
  const own = isOnDevice(table.id) ? "seat" : deviceToken();
  const tokenOf = (seat: number) => (seats.includes(seat) ? (seatTokens?.[seat] ?? `${own}.${seat}`) : null);
  return { ...table, tokens: range(Math.max(...seats) + 1).map(tokenOf) };
}

export const myTables = {
  all: () => stored().map(withTokens),

  find: (id: string) => myTables.all().find((table) => table.id === id),

  /** Sets the seats that are held at a table. `notes` count only if the table is new to this browser. */
  keep(id: string, seats: number[], notes: Partial<TableNotes> = {}): void {
    const known = stored().find((table) => table.id === id);
    if (String(known?.seats ?? []) === String(seats)) return;
    const table = { id, opened: Date.now(), shown: 0, ...notes, ...known, seats };
    remember("myTables", seats.length ? [table, ...allBut(id)] : allBut(id));
    seatChanges.value = seatChanges.peek() + 1;
  },

  note(id: string, notes: Partial<TableNotes>): void {
    const known = stored().find((table) => table.id === id);
    if (known) remember("myTables", [{ ...known, ...notes }, ...allBut(id)]);
  },

  /** Asks the server which seats are held at a table, and keeps just those. */
  async check(id: string): Promise<Standing> {
    const known = myTables.find(id);
    const [snapshot, own, working] = await Promise.all([api.glance(id), ownSeats(id), workingSeatTokens(id)]);
    const seats = range(snapshot.seats.length).filter((seat) => own?.yours.includes(seat) || working[seat]);
    myTables.keep(id, seats, { shown: snapshot.version });
    if (snapshot.has_started && !known?.hasStarted) myTables.note(id, { hasStarted: true });
    const lost = known?.seats.filter((seat) => !seats.includes(seat)) ?? [];
    const wasRemoved = Boolean(own?.was_removed);
    const moved = own && known?.hasStarted && !wasRemoved ? lost.filter((seat) => !snapshot.left.includes(seat)) : [];
    const isNews = moved.length > 0 || (!seats.length && (lost.length > 0 || wasRemoved));
    return {
      snapshot,
      mine: myTables.find(id),
      loss: isNews ? { wasRemoved, moved, invite: known?.invite } : undefined,
    };
  },

  /** Asks the server for the person's tables and groups, and keeps their seats. */
  async list(): Promise<Schemas["MyTables"] | null> {
    const before = stored();
    const listed = await askAsMe<Schemas["MyTables"]>("api/me/tables").catch(nullIfNobody);
    if (!listed) return null;
    for (const { id, yours, version } of listed.tables)
      if (yours.length && !myTables.find(id)?.seatTokens) myTables.keep(id, yours, { shown: version });
    for (const { id, seatTokens } of before)
      if (!seatTokens && !isOnDevice(id) && !listed.tables.some((table) => table.id === id)) myTables.keep(id, []);
    return listed;
  },
};

async function ownSeats(id: string): Promise<Schemas["MySeats"] | null> {
  if (!isOnDevice(id))
    return askAsMe<Schemas["MySeats"]>(`api/me/tables/${encodeURIComponent(id)}`).catch(nullIfNobody);
  const stored = await store.find(id).catch(storeFailed);
  return { yours: stored?.head.listed.yours ?? [], was_removed: false };
}

/** Forgets those that the server refuses. */
async function workingSeatTokens(id: string): Promise<Record<number, string>> {
  const working = { ...myTables.find(id)?.seatTokens };
  for (const [seat, token] of Object.entries(working))
    await api.glance(id, token).catch((error) => {
      if (!isRefusal(error, NO_SEAT)) throw error;
      delete working[Number(seat)];
      myTables.note(id, { seatTokens: Object.keys(working).length ? working : undefined });
    });
  return working;
}
