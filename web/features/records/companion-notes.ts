/** What has been entered into the companion, and how each key and each correction changes it. */

/** Where a new entry goes, and how many that stand there make way. */
export interface Gap {
  place: number;
  entries: number;
  /** From the start of those that have not been read. */
  keys?: number;
}

export interface Correction extends Gap {
  /** The keys pressed since it began. The first entry that they make fills the gap, and the others go on with the game. */
  typed: string[];
  /** A correction further on, which cannot be checked before this one is made. */
  waiting?: Correction;
}

export interface Notes {
  /** Each is the steps that one run of keys has made. */
  entries: string[][];
  /** Pressed since: the start of an entry, or all that has happened while the server could not be asked. */
  keys: string[];
  correction?: Correction;
  /** The notes as they were before a correction, while that is the latest change. */
  uncorrected?: Notes;
}

function withEntry(notes: Notes, gap: Gap, steps: string[]): Notes {
  const { entries, keys } = notes;
  return {
    ...notes,
    entries: [
      ...entries.slice(0, gap.place),
      ...(steps.length ? [steps] : []),
      ...entries.slice(gap.place + gap.entries),
    ],
    keys: keys.slice(gap.keys ?? 0),
  };
}

/** The keys that are read next. */
export function unread({ keys, correction }: Notes): string[] {
  return correction?.typed ?? keys;
}

function withUnread(notes: Notes, keys: string[]): Notes {
  return notes.correction ? { ...notes, correction: { ...notes.correction, typed: keys } } : { ...notes, keys };
}

export function withKeys(notes: Notes, keys: string[]): Notes {
  return keys.length ? { ...withUnread(notes, [...unread(notes), ...keys]), uncorrected: undefined } : notes;
}

/** The first `used` of the unread keys have made these steps, which may be none. */
export function withReading(notes: Notes, steps: string[], used: number): Notes {
  const { entries, correction } = notes;
  if (!steps.length) return withUnread(notes, unread(notes).slice(used));
  if (correction) return corrected(notes, correction, steps, used);
  return withEntry(notes, { place: entries.length, entries: 0, keys: used }, steps);
}

export function withCorrection(notes: Notes, { place, entries, keys }: Gap): Notes {
  return { ...notes, correction: { place, entries, keys, typed: [], waiting: notes.correction } };
}

/** Gives up the correction and the first `used` of its keys. The other keys go on with the game. */
export function withoutCorrection(notes: Notes, used: number): Notes {
  return withKeys({ ...notes, correction: notes.correction?.waiting }, unread(notes).slice(used));
}

export function without(notes: Notes, gap: Gap): Notes {
  return corrected(notes, { ...gap, typed: [], waiting: notes.correction }, [], 0);
}

function corrected(notes: Notes, { typed, waiting, ...gap }: Correction, steps: string[], used: number): Notes {
  const changed = withEntry(notes, gap, steps);
  const correction = waiting && { ...waiting, place: waiting.place + changed.entries.length - notes.entries.length };
  const uncorrected = waiting ? undefined : { entries: notes.entries, keys: notes.keys };
  return withKeys({ ...changed, correction, uncorrected }, typed.slice(used));
}

export function undone(notes: Notes): Notes {
  const keys = unread(notes);
  if (notes.correction && !keys.length) return withoutCorrection(notes, 0);
  if (notes.uncorrected && !notes.correction) return { ...notes.uncorrected, uncorrected: undefined };
  return keys.length ? withUnread(notes, keys.slice(0, -1)) : { ...notes, entries: notes.entries.slice(0, -1) };
}
