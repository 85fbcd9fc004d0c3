/** The sentence above the board, which says what to enter. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CompanionGame } from "../../features/records/companion-games.ts";
import { present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Keypad } from "../../table/keypad.tsx";
import type { Following } from "./use-following.ts";
import { entryInWords, questionInWords } from "./words.ts";

/** For so many milliseconds, an answer is not missed. */
const BLINK = 300;

/** The last question stands for a blink, so that nothing flickers on a good line and nothing misleads on a slow one. */
export function useStatus(keypad: Keypad, saved: CompanionGame, following: Following): string[] {
  const { wanted, unread, snag, isCollecting } = following;
  const said = useRef([t("loading")]);
  const [isOverdue, setOverdue] = useState(false);
  const isAwaited = !wanted && !snag && !isCollecting;
  useLayoutEffect(() => {
    setOverdue(false);
    const timer = isAwaited ? setTimeout(() => setOverdue(true), BLINK) : undefined;
    return () => clearTimeout(timer);
  }, [isAwaited]);

  const gap = gapInWords(keypad, saved);
  const unchecked = (otherwise: string) => {
    if (!saved.correction) return [otherwise];
    return unread.length ? [t("companion.correction.kept")] : present([gap, t("companion.correction.enter")]);
  };
  if (isCollecting) said.current = unchecked(t("companion.collecting"));
  else if (snag) said.current = [t("companion.snag")];
  else if (wanted?.legal.length) said.current = present([gap, questionInWords(keypad, wanted, unread, saved.players)]);
  else if (wanted) said.current = [t("record.because.game_over")];
  else if (isOverdue) said.current = unchecked(t("companion.checking"));
  return said.current;
}

function gapInWords(keypad: Keypad, { correction, entries, players }: CompanionGame): string | null {
  const entry = correction && entries[correction.place];
  if (!entry) return null;
  return t(correction.entries ? "companion.instead" : "companion.before", {
    entry: entryInWords(keypad, entry, players),
  });
}
