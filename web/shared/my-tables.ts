/**
 * Where one's seats are kept. The server knows the person's; this browser has a copy, and alone knows an invite, what
 * has been shown, and any token for another person's seat. The rest of the page knows only `Keeper`.
 */

import { api, ask, revokedToken } from "./api.ts";
import { present, range } from "./lists.ts";
import { deviceToken, ensureDevice, recoverDevice, refreshMe, tokenFor } from "./me.ts";
import { isRefusal, NO_SEAT } from "./refused.ts";
import { recall, remember } from "./storage.ts";
import type { Schemas, Snapshot } from "./wire.ts";

/** By seat. */
export type Tokens = (string | null)[];

export interface MyTable {
  id: string;
  tokens: Tokens;
  invite?: string | null;
  opened: number;
  /** The last version seen. */
  shown: number;
  over: boolean;
  /** Whether its rematch has been added. */
  carriedOver?: boolean;
  /** Whether it is left out of the list. */
  hidden?: boolean;
  /** The seats of whose leaving this browser has told. */
  left?: number[];
  /** By seat, what was passed on to those who have shared this device. */
  handedOut?: Record<number, string>;
  /** A step that the server has yet to answer. */
  unsent?: { token: string | null; prompt: string; step: string };
}

export interface Standing {
  /** A spectator's. */
  snapshot: Snapshot;
  mine?: MyTable;
  /** Why there is no seat, for someone who had one. */
  loss?: { wasRemoved: boolean; invite?: string | null };
}

export interface Keeper {
  /** Newest first. */
  all(): MyTable[];
  find(id: string): MyTable | undefined;
  /** Adds seats to those held at a table. */
  keep(id: string, tokens: Tokens, facts?: Partial<MyTable>): void;
  note(id: string, facts: Partial<MyTable>): void;
  forget(id: string): void;
  /** Asks the server which seats are held at a table, and keeps just those. */
  check(id: string): Promise<Standing>;
  /** Asks the server for the person's tables and groups, and keeps their seats. */
  list(): Promise<Schemas["MyTables"] | null>;
}

const FINISHED_KEPT = 10;

class WithALocalCopy implements Keeper {
  #offered = new Set<string>();

  all() {
    return recall<MyTable[]>("tables", []);
  }

  find(id: string) {
    return this.all().find((table) => table.id === id);
  }

  keep(id: string, tokens: Tokens, facts: Partial<MyTable> = {}) {
    const known = this.find(id) ?? { id, tokens: [], opened: Date.now(), shown: 0, over: false };
    const others = this.all().filter((table) => table.id !== id);
    const stale = others.filter((table) => table.over && borrowedTokens(table).length).slice(FINISHED_KEPT - 1);
    const merged = tokens.map((token, seat) => token ?? known.tokens[seat] ?? null);
    this.#save([{ ...known, ...facts, tokens: merged }, ...others.filter((table) => !stale.includes(table))]);
  }

  note(id: string, facts: Partial<MyTable>) {
    if (this.find(id)) this.#save(this.all().map((table) => (table.id === id ? { ...table, ...facts } : table)));
  }

  forget(id: string) {
    if (this.find(id)) this.#save(this.all().filter((table) => table.id !== id));
  }

  /** A revoked device has no seats. */
  forgetSeatsOf(device: string) {
    const others = (table: MyTable) => table.tokens.map((token) => (token?.startsWith(device) ? null : token));
    const tables = this.all().map((table) => ({ ...table, tokens: others(table) }));
    this.#save(tables.filter(({ tokens }) => tokens.some(Boolean)));
  }

  async check(id: string): Promise<Standing> {
    await this.#adopt();
    const [known, device] = [this.find(id), deviceToken()];
    const [snapshot, own, ...borrowed] = await Promise.all([
      api.glance(id),
      device ? ask<Schemas["MySeats"]>(`api/me/tables/${encodeURIComponent(id)}`, { token: device }) : null,
      ...borrowedTokens(known).map((token) => seatOf(id, token)),
    ]);
    const tokens = snapshot.seats.map((_, seat) =>
      own?.yours.includes(seat) ? `${device}.${seat}` : (borrowed.find((each) => each.seat === seat)?.token ?? null),
    );
    this.#replace(id, tokens, { shown: snapshot.version });
    const mine = this.find(id);
    const wasRemoved = Boolean(own?.was_removed) || borrowed.some((each) => each.wasRemoved);
    return { snapshot, mine, loss: !mine && (known || wasRemoved) ? { wasRemoved, invite: known?.invite } : undefined };
  }

  async list() {
    await this.#adopt();
    const [before, token] = [this.all(), deviceToken()];
    if (!token) return null;
    const listed = await ask<Schemas["MyTables"]>("api/me/tables", { token });
    if (token !== deviceToken()) return null;
    for (const { id, seats, yours, version, is_over } of listed.tables) {
      if (!yours.length) continue; // its invite is still of use
      const borrowed = (seat: number) => [this.find(id)?.tokens[seat]].find((held) => held && !isOwn(held)) ?? null;
      const tokens = range(seats.length).map((seat) => (yours.includes(seat) ? tokenFor(seat) : borrowed(seat)));
      this.#replace(id, tokens, { shown: version, over: is_over });
    }
    for (const table of before)
      if (!borrowedTokens(table).length && !listed.tables.some(({ id }) => id === table.id)) this.forget(table.id);
    return listed;
  }

  /** Makes the seats that have only a token the person's. The token of another person's seat is kept. */
  async #adopt() {
    await recoverDevice();
    const held = this.all().flatMap(borrowedTokens);
    const tokens = held.filter((token) => !isADevices(token) && !this.#offered.has(token));
    if (!tokens.length) return;
    const token = await ensureDevice(recall("name", ""));
    const { adopted } = await ask<Schemas["Adopted"]>("api/me/seats", { token, body: { tokens } });
    for (const each of tokens) this.#offered.add(each);
    const own = (each: string | null, seat: number) => (each && adopted.includes(each) ? tokenFor(seat) : each);
    this.#save(this.all().map((table) => ({ ...table, tokens: table.tokens.map(own) })));
    refreshMe();
  }

  #replace(id: string, tokens: Tokens, ifNew: Partial<MyTable>) {
    const known = this.find(id);
    if (!tokens.some(Boolean)) this.forget(id);
    else if (!known) this.keep(id, tokens, ifNew);
    else if (String(known.tokens) !== String(tokens)) this.note(id, { tokens });
  }

  #save(tables: MyTable[]) {
    remember("tables", tables);
  }
}

const keeper = new WithALocalCopy();
export const myTables: Keeper = keeper;

revokedToken.subscribe((token) => token && keeper.forgetSeatsOf(token.replace(/(?:\.\d+)?$/, ".")));

/** A table's tokens hold at its rematch too. */
export function carryOver({ id, tokens }: MyTable, rematch: string): void {
  myTables.note(id, { carriedOver: true });
  myTables.keep(rematch, tokens);
}

export function isADevices(token: string): boolean {
  return token.startsWith("device.");
}

/** Whether it leads to a seat of this browser's person. */
export function isOwn(token: string): boolean {
  return token.startsWith(`${deviceToken()}.`);
}

export function borrowedTokens(table?: MyTable): string[] {
  return present(table?.tokens ?? []).filter((token) => !isOwn(token));
}

async function seatOf(id: string, token: string) {
  try {
    return { token, seat: (await api.glance(id, token)).seat, wasRemoved: false };
  } catch (error) {
    if (!isRefusal(error, NO_SEAT)) throw error;
    return { token, seat: null, wasRemoved: error.problem.code === "seat_cleared" };
  }
}
