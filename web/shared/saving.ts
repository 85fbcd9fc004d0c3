import type { GameRecord } from "./wire.ts";

/** Has the browser download the record as a file. */
export function saveRecord(record: GameRecord, id: string): void {
  const file = new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: "application/json" });
  const link = { href: URL.createObjectURL(file), download: `${record.game}-${id}.json` };
  Object.assign(document.createElement("a"), link).click();
}
