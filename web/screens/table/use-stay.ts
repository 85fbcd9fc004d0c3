/** What a lobby and a game have in common: one can be shut out of either, and the list follows both. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { forgetfulnessInWords } from "../../features/me/forgetfulness.tsx";
import { isLeaving } from "../../features/seats/leaving.ts";
import { noteInList } from "../../features/seats/listing.ts";
import { realClock } from "../../shared/clock.ts";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { NO_SEAT, UNKNOWN } from "../../shared/refused.ts";
import { about, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { LineState } from "../../table/model/line.ts";

const READING_TIME = 8000;

/** Calls `end` as soon as the seats that are shown are not, or no longer all, this device's. */
export function useStay(snapshot: Snapshot, line: LineState, end: () => void): boolean {
  const isShutOut = line.is === "broken" && [NO_SEAT, UNKNOWN].includes(line.refusal.status);
  const isClosedLobby = snapshot.ending === "closed" && !snapshot.has_started;
  const hasEnded = (isShutOut || isClosedLobby) && !isLeaving.value;
  useLayoutEffect(() => {
    if (hasEnded) end();
  }, [hasEnded]);
  const latest = useRef(snapshot);
  latest.current = snapshot;
  useLayoutEffect(() => {
    noteInList(snapshot);
    return () => noteInList(latest.current);
  }, []);
  return isShutOut;
}

/** Who has left the game, or that this browser will forget it. Each is said for a while, to someone who is looking. */
export function useTidings({ id, left, seats, is_over }: Snapshot, mine?: MyTable): string | null {
  const [told, setTold] = useState(mine ? (mine.left ?? []) : left);
  const [isWarned, setWarned] = useState(!mine);
  const gone = is_over ? [] : left.filter((seat) => !told.includes(seat));
  const names = seats.map(({ name }) => name);
  const words = gone.length ? t("leave.told", about(gone, names)) : isWarned ? null : forgetfulnessInWords();
  useLayoutEffect(() => {
    if (!words || document.hidden) return;
    return realClock.after(READING_TIME, () => {
      if (!gone.length) return setWarned(true);
      setTold(left);
      myTables.note(id, { left });
    });
  }, [words, document.hidden]);
  return words;
}
