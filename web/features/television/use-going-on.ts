import { useLayoutEffect } from "preact/hooks";
import { realClock } from "../../shared/clock.ts";
import { paced } from "../../shared/settings.ts";
import type { Showing } from "../../table/model/showing.ts";
import { readingTime } from "./unattended-playback.ts";

/** Goes on from the end of a round or a race when a television does, so that nobody has to press "Continue". */
export function useGoingOn(showing: Showing, proceed: () => void, isWanted: boolean): void {
  const ending = isWanted && showing.is === "interlude" && showing.asks ? showing.picture.view : null;
  useLayoutEffect(() => (ending ? realClock.after(readingTime(paced), proceed) : undefined), [ending]);
}

/** A phone that leaves the table to the television is never faster than the normal speed, at which a television starts. */
export function pacedForTelevision(milliseconds: number): number {
  return Math.max(milliseconds, paced(milliseconds));
}
