/** The games that this browser follows at real tables. It has the only copy, so each touch is stored at once. */

import { signal } from "@preact/signals";
import { present } from "../../shared/lists.ts";
import { newSecret } from "../../shared/me.ts";
import { lifeOf, recall, remember } from "../../shared/storage.ts";
import type { GameRecord, Options } from "../../shared/wire.ts";

export interface Seating {
  game: string;
  options: Options;
  /** Clockwise. */
  players: string[];
  /** Whose knowledge it is. */
  seat: number;
}

export interface Notes {
  /** Each is the steps that one run of keys has made. */
  entries: string[][];
  /** Pressed since: the start of an entry, or all that has happened while the server could not be asked. */
  keys: string[];
}

export interface CompanionGame extends Seating, Notes {
  id: string;
  begunAt: number;
  isOver?: boolean;
  /** As they were before a correction, while that is the latest change. */
  uncorrected?: Notes;
}

/** Browsers have stored these games as "sitting", so their keys keep that word. */
const keyOf = (id: string) => `sitting.${id}`;

/** Counts the changes, also those in another tab, so that a component that has read a companion game follows them. */
const changes = signal(0);
addEventListener("storage", () => changes.value++);

function store(key: string, value: unknown): void {
  remember(key, value);
  changes.value++;
}

export const companionGames = {
  find(id: string): CompanionGame | null {
    void changes.value;
    return recall<CompanionGame | null>(keyOf(id), null);
  },

  /** The newest first. */
  all(): CompanionGame[] {
    void changes.value;
    return present(recall<string[]>("sittings", []).map(companionGames.find));
  },

  /** And goes there. */
  begin({ game, options, players, seat }: Seating, entries: string[][] = []): void {
    const id = newSecret().slice(0, 8);
    store(keyOf(id), { id, game, options, players, seat, entries, keys: [], begunAt: Date.now() });
    store("sittings", [id, ...recall<string[]>("sittings", [])]);
    location.hash = `#/companion/${id}`;
  },

  /** Starts from what is stored, which a second touch in the same moment or another tab may have changed. */
  change(id: string, changed: (old: CompanionGame) => Partial<CompanionGame>): void {
    const old = companionGames.find(id);
    if (old) store(keyOf(id), { ...old, ...changed(old) });
  },

  remove(id: string): void {
    store(keyOf(id), null);
    store(
      "sittings",
      recall<string[]>("sittings", []).filter((other) => other !== id),
    );
  },

  isLasting: (id: string) => lifeOf(keyOf(id)) === "browser",
};

/** Without the steps that the seat has not seen, which the server fills in. */
export function recordOf({ game, options, players, seat }: Seating, entries: string[][]): GameRecord {
  return { format: 2, game, options, players, seat, steps: entries.flat() };
}
