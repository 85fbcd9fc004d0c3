/** The record that was last opened, which a replay's address calls `file`. */

import { recall, remember } from "../../shared/storage.ts";
import type { GameRecord } from "../../shared/wire.ts";

export const FILE = "file";

export function lookBackAt(record: GameRecord, route: "replay" | "review" = "replay", seat?: number): void {
  remember("record", record);
  location.hash = `#/${route}/${FILE}${seat === undefined ? "" : `/0/${seat}`}`;
}

export function openedRecord(): GameRecord | null {
  return recall<GameRecord | null>("record", null);
}
