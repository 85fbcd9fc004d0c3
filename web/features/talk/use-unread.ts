import { useLayoutEffect } from "preact/hooks";
import { realClock } from "../../shared/clock.ts";
import { useHidden } from "../../shared/hooks.ts";
import { last, lastIndexWhere } from "../../shared/lists.ts";
import { addReadMark, readMarks } from "../../shared/read-marks.ts";
import { withRetries } from "../../shared/retries.ts";
import type { Said } from "../../shared/wire.ts";

/** The lines after the last that the person has read. `tellServer` lets their other devices know how far that is. */
export function useUnread(lines: Said[], isInSight: boolean, tellServer?: (line: string) => Promise<unknown>): Said[] {
  const isReading = !useHidden() && isInSight;
  const marks = readMarks.value;
  const newest = last(lines)?.id;
  useLayoutEffect(() => {
    if (!isReading || !newest) return;
    addReadMark(newest, lines);
    // A mark that this browser has already is sent too, because it may never have reached the server.
    // The request is not called off when the talk is closed, which often follows at once.
    if (tellServer) withRetries(realClock, () => tellServer(newest), { answered() {}, late() {}, refused() {} });
  }, [isReading, newest]);
  return isReading ? [] : lines.slice(lastIndexWhere(lines, ({ id }) => marks.includes(id)) + 1);
}
