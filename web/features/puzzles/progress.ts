/** How the puzzles went. It is kept in the journal, so it is synced, exported and deleted with the person's games. */

import { notesOf } from "../journal/notes.ts";
import { isNote, type Notes, type Outcome } from "./standing.ts";

const notes = notesOf("puzzle", isNote);

export function progressIn(game: string): Promise<Notes> {
  return notes.all(`${game}/`);
}

export function noteOutcome(key: string, outcome: Outcome): Promise<void> {
  return notes.keep(key, { outcome, at: Date.now() });
}
