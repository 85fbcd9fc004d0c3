/** Downloads the whole journal as one file, and imports such a file. */

import { gameNamed } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { isServerAway } from "../../shared/either.ts";
import { saveFile } from "../../shared/saving.ts";
import { recall } from "../../shared/storage.ts";
import type { Catalogue } from "../../shared/wire.ts";
import { advisedInWords, reasonInWords } from "../../table/advice.ts";
import { today } from "../daily/days.ts";
import { GAME, type Item, STUDY, write } from "./database.ts";
import { type Contents, contentsOf, fileOf } from "./file-format.ts";
import { renewJournal } from "./keeping.ts";
import type { Costly, FinishedGame, Study } from "./played.ts";
import { change } from "./writing.ts";

export interface Imported {
  /** Games that are new to the journal. */
  added: number;
  /** Games that it had already. */
  known: number;
  /** Games and notes that are damaged, or that this release does not know. */
  skipped: number;
  /** Notes that are new to it. */
  notes: number;
}

// A screen repeats a request whose answer is late, and these can take a while.
let downloading: Promise<void> | null = null;
const importing = new WeakMap<Blob, Promise<Imported>>();

export function downloadJournal(): Promise<void> {
  downloading ??= download().finally(() => {
    downloading = null;
  });
  return downloading;
}

/** It only adds, so nothing is lost by it, and a second time does no harm. */
export function importJournal(file: Blob): Promise<Imported> {
  const imported = importing.get(file) ?? take(file).finally(() => importing.delete(file));
  importing.set(file, imported);
  return imported;
}

async function download(): Promise<void> {
  // The file is a backup, so it waits for the games that this device has yet to fetch or enter.
  if (!isServerAway.peek()) await renewJournal();
  // A read that fails would give an empty file, which is no backup.
  const items = (await write((writing) => writing.objectStore("items").getAll())).filter(({ value }) => value);
  const studies = new Map(items.flatMap(({ kind, key, value }) => (kind === STUDY ? [[key, value as Study]] : [])));
  const games = items
    .flatMap(({ kind, key, value }) => (kind === GAME ? [{ ...(value as FinishedGame), study: studies.get(key) }] : []))
    .sort((one, other) => one.finished_at - other.finished_at);
  const notes = items.flatMap(({ kind, key, value }) => ([GAME, STUDY].includes(kind) ? [] : [{ kind, key, value }]));
  saveFile(fileOf({ games, notes }), `spieltisch-${today()}.json`);
}

async function take(file: Blob): Promise<Imported> {
  const { games, notes, skipped } = await contentsOf(file, await catalogue());
  const byId = new Map(games.map((game) => [game.id, game]));
  // What the person has removed comes back, since a file is also their backup.
  const stored = await change([...notes, ...[...byId.values()].flatMap(itemsOf)], { stays: ({ value }) => value });
  const [added, studies] = [GAME, STUDY].map((wanted) => stored.filter(({ kind }) => kind === wanted).length);
  return { added, known: games.length - added, skipped, notes: stored.length - added - studies };
}

/** Without a connection, the copy that the front page has kept will do. */
function catalogue(): Promise<Catalogue> {
  return api.catalogue().catch((error) => recall<Catalogue | null>("catalogue", null) ?? Promise.reject(error));
}

function itemsOf({ study, ...game }: Contents["games"][number]): Item[] {
  const costly = study?.costly.filter((mistake) => canBeShown(game, mistake));
  return [
    { kind: GAME, key: game.id, value: game },
    ...(study ? [{ kind: STUDY, key: game.id, value: { ...study, costly } }] : []),
  ];
}

/** Only the texts know which facts a reason needs. */
function canBeShown({ game, seats, steps }: FinishedGame, mistake: Costly): boolean {
  const names = seats.map(({ name }) => name);
  try {
    advisedInWords(gameNamed(game), mistake);
    gameNamed(game).coaching.stepInWords(mistake.taken);
    for (const player of [undefined, names[0]]) reasonInWords(gameNamed(game), mistake, names, player);
    return steps[mistake.steps] === mistake.taken;
  } catch {
    return false;
  }
}
