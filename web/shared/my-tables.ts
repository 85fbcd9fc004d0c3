/** Where one's seats are kept. The rest of the page knows only `Keeper`. */

import { replaced } from "./lists.ts";
import { recall, remember } from "./storage.ts";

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
}

export interface Keeper {
  /** Newest first. */
  all(): MyTable[];
  find(id: string): MyTable | undefined;
  /** Adds seats to those held at a table. */
  keep(id: string, tokens: Tokens, facts?: Partial<MyTable>): void;
  note(id: string, facts: Partial<MyTable>): void;
  /** One seat, or the whole table. */
  forget(id: string, seat?: number): void;
}

const FINISHED_KEPT = 10;

class InThisBrowser implements Keeper {
  all() {
    return recall<MyTable[]>("tables", []);
  }

  find(id: string) {
    return this.all().find((table) => table.id === id);
  }

  keep(id: string, tokens: Tokens, facts: Partial<MyTable> = {}) {
    const known = this.find(id) ?? { id, tokens: [], opened: Date.now(), shown: 0, over: false };
    const others = this.all().filter((table) => table.id !== id);
    const stale = others.filter((table) => table.over).slice(FINISHED_KEPT - 1);
    const merged = tokens.map((token, seat) => token ?? known.tokens[seat] ?? null);
    this.#save([{ ...known, ...facts, tokens: merged }, ...others.filter((table) => !stale.includes(table))]);
  }

  note(id: string, facts: Partial<MyTable>) {
    if (this.find(id)) this.#save(this.all().map((table) => (table.id === id ? { ...table, ...facts } : table)));
  }

  forget(id: string, seat?: number) {
    const tokens = seat === undefined ? [] : replaced(this.find(id)?.tokens ?? [], seat, null);
    if (tokens.some(Boolean)) this.note(id, { tokens });
    else this.#save(this.all().filter((table) => table.id !== id));
  }

  #save(tables: MyTable[]) {
    remember("tables", tables);
  }
}

export const myTables: Keeper = new InThisBrowser();

/** A table's tokens hold at its rematch too. */
export function carryOver({ id, tokens }: MyTable, rematch: string): void {
  myTables.note(id, { carriedOver: true });
  myTables.keep(rematch, tokens);
}
