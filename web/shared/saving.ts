import type { GameRecord } from "./wire.ts";

/** Has the browser download the record as a file. */
export function saveRecord(record: GameRecord, id: string): void {
  const file = new Blob([`${JSON.stringify(record, null, 1)}\n`], { type: "application/json" });
  saveFile(file, `${record.game}-${id}.json`);
}

export function saveFile(file: Blob, name: string): void {
  const link = { href: URL.createObjectURL(file), download: name };
  Object.assign(document.createElement("a"), link).click();
}
