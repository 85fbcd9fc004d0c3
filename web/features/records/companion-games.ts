/** The games that this browser follows at real tables. It has the only copy, so each touch is stored at once. */

import { signal } from "@preact/signals";
import { present } from "../../shared/lists.ts";
import { newSecret } from "../../shared/me.ts";
import { lifeOf, recall, remember } from "../../shared/storage.ts";
import type { GameRecord, Options } from "../../shared/wire.ts";
import type { Notes } from "./companion-notes.ts";

export interface Seating {
  game: string;
  options: Options;
  /** Clockwise. */
  players: string[];
  /** Whose knowledge it is. */
  seat: number;
}

export interface CompanionGame extends Seating, Notes {
  id: string;
  begunAt: number;
  isOver?: boolean;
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

  /** Goes to a new game, and gives its id. If the browser has exactly this game already, it goes to that one. */
  begin(seating: Seating, entries: string[][] = []): string {
    const { game, options, players, seat } = seating;
    const record = JSON.stringify(recordOf(seating, entries));
    const isSame = (old: CompanionGame) => !old.keys.length && JSON.stringify(recordOf(old, old.entries)) === record;
    const same = companionGames.all().find(isSame);
    const id = same?.id ?? newSecret().slice(0, 8);
    if (!same) {
      store(keyOf(id), { id, game, options, players, seat, entries, keys: [], begunAt: Date.now() });
      store("sittings", [id, ...recall<string[]>("sittings", [])]);
    }
    location.hash = `#/companion/${id}`;
    return id;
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
  const steps = entries.flat().map((stored) => {
    const secret = secretIn(stored);
    return secret ? `${players[secret.seat]}: ${secret.step}` : stored;
  });
  return { format: 2, game, options, players, seat, steps };
}

/** An opened record may know another player's secret. It is stored with their seat, as their name can still change. */
export function storedSecret(seat: number, step: string): string {
  return `${seat}: ${step}`;
}

export function secretIn(stored: string): { seat: number; step: string } | null {
  const [seat, step] = stored.split(": ");
  return step ? { seat: Number(seat), step } : null;
}
