/** Which puzzles are still to do, and which of them comes next. */

export type Outcome = "solved" | "missed";

/** How the first try at a puzzle went, the last time that it counted. */
export interface Note {
  outcome: Outcome;
  /** In milliseconds. */
  at: number;
}

/** By a puzzle's key. */
export type Notes = Map<string, Note>;

interface Keyed {
  key: string;
}

export function isNote(value: unknown): value is Note {
  const { outcome, at } = value as Partial<Note>;
  return (outcome === "solved" || outcome === "missed") && typeof at === "number";
}

/** A solved puzzle rests for good. A missed one rests for that day, while its solution is still fresh. */
export function isOpen(note: Note | undefined, now = Date.now()): boolean {
  return !note || (note.outcome === "missed" && new Date(note.at).toDateString() !== new Date(now).toDateString());
}

export function countSolved(puzzles: Keyed[], notes: Notes): number {
  return puzzles.filter(({ key }) => notes.get(key)?.outcome === "solved").length;
}

/** The first open puzzle after the one with the key `after`. Those before it come last, so a skipped one returns. */
export function nextOpen<Puzzle extends Keyed>(puzzles: Puzzle[], notes: Notes, after?: string, now = Date.now()) {
  const place = puzzles.findIndex(({ key }) => key === after);
  const inTurn = [...puzzles.slice(place + 1), ...puzzles.slice(0, Math.max(0, place))];
  return inTurn.find(({ key }) => isOpen(notes.get(key), now));
}
