/** What has just become of the table, apart from its moves: said once, for a few seconds. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cutInWords, namesAt, proposalEndInWords } from "../../features/consent/words.ts";
import { realClock } from "../../shared/clock.ts";
import { about, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { complaint, READING_TIME } from "../../table/complaints.ts";

/** `lastSeen` is the version that was on show when this device last left the table. */
export function useHappened(latest: Snapshot, held: number[], lastSeen = latest.version): string | null {
  const previous = useRef({ ...latest, version: lastSeen });
  const [told, setTold] = useState<{ words: string } | null>(null);
  useLayoutEffect(() => {
    const words = tidings(previous.current, latest, held);
    previous.current = latest;
    if (!words) return;
    complaint.value = null; // it is about the table as it was
    setTold({ words });
  }, [latest]);
  useLayoutEffect(() => (told ? realClock.after(READING_TIME, () => setTold(null)) : undefined), [told]);
  return told?.words ?? null;
}

function tidings(before: Snapshot, after: Snapshot, held: number[]): string | null {
  if (after.is_over) return null;
  if (after.cut && after.cut.version > before.version) return cutInWords(after.cut, namesAt(after));
  if (before.is_clock_paused && !after.is_clock_paused) return t("pause.isOver");
  const late = after.timed_out.filter((seat) => !before.timed_out.includes(seat) && !held.includes(seat));
  if (late.length && !after.is_paused) return t("clock.ranOut.others", about(late, namesAt(after)));
  return proposalEndInWords(before, after, held);
}
