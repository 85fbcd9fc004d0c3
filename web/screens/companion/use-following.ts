/** Keeps a companion game in step with the server, which alone knows what can happen next. No touch waits for it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type CompanionGame, companionGames, recordOf } from "../../features/records/companion-games.ts";
import type { Gap, Notes } from "../../features/records/companion-notes.ts";
import * as notes from "../../features/records/companion-notes.ts";
import { api } from "../../shared/api.ts";
import { type Fetched, useFetched } from "../../shared/hooks.ts";
import type { Continuation, GameRecord, Problem } from "../../shared/wire.ts";
import type { Keypad, Wanted } from "../../table/keypad.tsx";
import { entriesWithin, readStart } from "./reading.ts";

/** Keys that cannot follow a record. The last of them is the first that is impossible. */
export interface WrongKeys {
  keys: string[];
  record: GameRecord;
  wanted: Wanted;
}

/** The first thing that cannot have happened: an entry, which has a `refusal`, or keys that make none. */
export interface Snag extends Gap {
  refusal?: Problem;
  wrong?: WrongKeys;
}

export interface Following {
  fetched: Fetched<Continuation>;
  /** Set while the next key can be judged at once. */
  wanted: Wanted | null;
  /** The keys that have made no entry yet. */
  unread: string[];
  /** Whether keys are only collected, for the line is bad or a snag has been put off. */
  isCollecting: boolean;
  snag: Snag | null;
  isPutOff: boolean;
  /** Nothing for a key that can come next, or that cannot be judged yet. */
  objectionTo(key: string): WrongKeys | null;
  press(key: string): void;
  undo(): void;
  correct(gap: Gap): void;
  /** Not set while the correction has keys that may belong to the game's end. */
  cancel?(): void;
  /** Begins the correction anew, without its wrong keys. */
  retype(): void;
  remove(gap: Gap): void;
  putOff(isPutOff: boolean): void;
}

export function useFollowing(saved: CompanionGame, keypad: Keypad): Following {
  const { id, correction } = saved;
  const [wasPutOff, putOff] = useState(false);
  const entries = correction ? saved.entries.slice(0, correction.place) : saved.entries;
  const keys = notes.unread(saved);
  const record = recordOf(saved, entries);
  const question = JSON.stringify(record);
  const fetched = useFetched(() => api.continuation(record), question);
  const answer = fetched.isCurrent ? fetched.value : undefined;

  const start = answer && !answer.refusal ? readStart(keypad, keys, answer.legal) : null;
  const wanted = answer && start?.reading === "unfinished" ? answer : null;
  let snag: Snag | null = null;
  if (answer?.refusal)
    snag = { place: entriesWithin(entries, answer.places.length), entries: 1, refusal: answer.refusal };
  if (answer && start?.reading === "impossible") {
    const wrong = { keys: keys.slice(0, start.used), record, wanted: answer };
    snag = { place: entries.length, entries: 0, keys: keypad.entryLength(keys, answer.legal), wrong };
  }

  // Until the last collected key has been read, the keys on show must not change under the thumb.
  const isBehind = useRef(false);
  const isStopped = snag && !wasPutOff;
  isBehind.current = !wanted && !isStopped && (isBehind.current || (fetched.isLate && !answer) || wasPutOff);

  const change = (changed: (old: Notes) => Notes) => companionGames.change(id, changed);
  const mend = (changed: (old: Notes) => Notes) => {
    change(changed);
    putOff(false);
  };

  useLayoutEffect(() => {
    if (wanted) putOff(false);
    if (!start || typeof start.reading === "string") return;
    const { reading: steps, used } = start;
    // Another tab may have read these keys first.
    const spelled = (each: Notes) =>
      JSON.stringify([each.entries, each.correction?.place, notes.unread(each).slice(0, used)]);
    change((old) => (spelled(old) === spelled(saved) ? notes.withReading(old, steps, used) : old));
  }, [answer, question, keys.join()]);

  const isOver = answer && !correction ? answer.view.is_over : saved.isOver;
  useLayoutEffect(() => {
    if (isOver !== saved.isOver) companionGames.change(id, () => ({ isOver }));
  }, [isOver]);

  const ofTheCorrection = wanted || !keys.length ? keys.length : snag?.keys;
  const cancelled = (old: Notes) => notes.withoutCorrection(old, ofTheCorrection ?? 0);
  return {
    ...{ fetched, wanted, snag, putOff },
    unread: keys,
    isPutOff: wasPutOff && !wanted,
    isCollecting: isBehind.current,
    objectionTo(key) {
      const isWrong = wanted && readStart(keypad, [...keys, key], wanted.legal).reading === "impossible";
      return isWrong ? { keys: [...keys, key], record, wanted } : null;
    },
    press: (key) => change((old) => notes.withKeys(old, [key])),
    undo: () => change(notes.undone),
    correct: (gap) => mend((old) => notes.withCorrection(old, gap)),
    cancel: ofTheCorrection === undefined ? undefined : () => mend(cancelled),
    retype: () => mend((old) => (old.correction ? notes.withCorrection(cancelled(old), old.correction) : old)),
    remove: (gap) => mend((old) => notes.without(old, gap)),
  };
}
