/** Keeps a companion game in step with the server, which alone knows what can happen next. No touch waits for it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type CompanionGame, companionGames, type Notes, recordOf } from "../../features/records/companion-games.ts";
import { api } from "../../shared/api.ts";
import { type Fetched, useFetched } from "../../shared/hooks.ts";
import type { Continuation, Problem } from "../../shared/wire.ts";
import type { Keypad, Wanted } from "../../table/keypad.tsx";
import { entriesWithin, type Gap, readStart, withEntry, withoutLast } from "./notes.ts";

/** The first thing that cannot have happened: an entry, or keys that make none. */
export interface Snag extends Gap {
  refusal: Problem | null;
}

export interface Following {
  fetched: Fetched<Continuation>;
  /** Set while the next key can be judged at once. */
  wanted: Wanted | null;
  typed: string[];
  /** Whether keys are only collected, for the line is bad or a snag has been put off. */
  isCollecting: boolean;
  snag: Snag | null;
  isPutOff: boolean;
  /** Where the entry that is being made goes, if not at the end. */
  correction: Gap | null;
  isPossible(key: string): boolean;
  press(key: string): void;
  undo(): void;
  correct(gap: Gap | null): void;
  remove(gap: Gap): void;
  putOff(isPutOff: boolean): void;
}

export function useFollowing(saved: CompanionGame, keypad: Keypad): Following {
  const { id } = saved;
  const [correction, setCorrection] = useState<(Gap & { typed: string[] }) | null>(null);
  const [wasPutOff, putOff] = useState(false);
  const entries = correction ? saved.entries.slice(0, correction.place) : saved.entries;
  const keys = correction?.typed ?? saved.keys;
  const record = recordOf(saved, entries);
  const question = JSON.stringify(record);
  const fetched = useFetched(() => api.continuation(record), question);
  const answer = fetched.isCurrent ? fetched.value : undefined;

  const start = answer && !answer.refusal ? readStart(keypad, keys, answer.legal) : null;
  const wanted = answer && start?.reading === "unfinished" ? answer : null;
  let snag: Snag | null = null;
  if (answer?.refusal)
    snag = { place: entriesWithin(entries, answer.places.length), entries: 1, refusal: answer.refusal };
  if (start?.reading === "impossible" && !correction)
    snag = { place: entries.length, entries: 0, keys: start.used, refusal: null };

  // Until the last collected key has been read, the keys on show must not change under the thumb.
  const isBehind = useRef(false);
  isBehind.current = !wanted && (isBehind.current || (fetched.isLate && !answer) || wasPutOff);
  const isPutOff = wasPutOff && !wanted;

  const amend = (change: (notes: Notes) => Notes) => {
    companionGames.change(id, (old) => ({ ...change(old), uncorrected: { entries: old.entries, keys: old.keys } }));
    setCorrection(null);
    putOff(false);
  };

  useLayoutEffect(() => {
    if (wanted && !correction) putOff(false);
    if (!start || typeof start.reading === "string") return;
    const { reading: steps, used } = start;
    if (correction) return amend((old) => withEntry(old, correction, steps));
    // Another tab may have read these keys first.
    const isUnread = (old: Notes) => String([old.entries, old.keys]) === String([entries, keys]);
    companionGames.change(id, (old) =>
      isUnread(old) ? withEntry(old, { place: entries.length, entries: 0, keys: used }, steps) : {},
    );
  }, [answer, question, keys.join()]);

  const isOver = answer && !correction ? answer.view.is_over : saved.isOver;
  useLayoutEffect(() => {
    if (isOver !== saved.isOver) companionGames.change(id, () => ({ isOver }));
  }, [isOver]);

  return {
    ...{ fetched, wanted, snag, isPutOff, putOff, correction },
    typed: wanted ? keys : [],
    isCollecting: isBehind.current && !correction && (isPutOff || !snag),
    isPossible: (key) =>
      wanted ? readStart(keypad, [...keys, key], wanted.legal).reading !== "impossible" : !correction,
    press(key) {
      if (correction) setCorrection({ ...correction, typed: [...keys, key] });
      else companionGames.change(id, (old) => ({ keys: [...old.keys, key], uncorrected: undefined }));
    },
    undo() {
      if (correction) setCorrection(keys.length ? { ...correction, typed: keys.slice(0, -1) } : null);
      else companionGames.change(id, (old) => ({ ...(old.uncorrected ?? withoutLast(old)), uncorrected: undefined }));
    },
    correct: (gap) => setCorrection(gap && { ...gap, typed: [] }),
    remove: (gap) => amend((old) => withEntry(old, gap, [])),
  };
}
