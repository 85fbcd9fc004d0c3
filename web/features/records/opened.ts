/** The record that was last opened, which a replay's address calls `file`. */

import { recall, remember } from "../../shared/storage.ts";
import type { GameRecord } from "../../shared/wire.ts";

export const FILE = "file";

/** Such a record has one seat's knowledge or an onlooker's, and is seen through those eyes alone. */
export const isPartial = ({ format }: GameRecord) => format > 1;

export function replayFile(record: GameRecord): void {
  open("replay", record, null);
}

export function reviewCompanionGame(id: string, record: GameRecord): void {
  open("review", record, id);
}

function open(route: string, record: GameRecord, companionId: string | null): void {
  remember("record", record);
  remember("record.sitting", companionId);
  location.hash = `#/${route}/${FILE}`;
}

export function openedRecord(): GameRecord | null {
  return recall<GameRecord | null>("record", null);
}

/** The companion's game that this record was made from or carried on in. */
export function companionGameOf(record: GameRecord): string | null {
  return isOpened(record) ? recall<string | null>("record.sitting", null) : null;
}

export function noteCompanionGame(record: GameRecord, id: string): void {
  if (isOpened(record)) remember("record.sitting", id);
}

/** Another tab may have opened another record since. */
function isOpened(record: GameRecord): boolean {
  return JSON.stringify(openedRecord()) === JSON.stringify(record);
}
