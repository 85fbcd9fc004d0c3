/** A second tap must not press whatever the first one has brought under the finger. */

import { paced } from "../shared/settings.ts";

const NEAR = 24;

let last: { x: number; y: number; time: number; key?: string | null } | null = null;

/** For the capturing phase of a click. */
export function ignoreDoubleTap(event: MouseEvent): void {
  if (event.detail === 0 || !(event.target instanceof Element)) return; // pressed with a key
  const key = event.target.closest("[data-key]")?.getAttribute("data-key");
  const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, key };
  const isRepeat =
    last && tap.time - last.time < Math.min(400, paced(800)) && Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR;
  if (isRepeat && (!key || key !== last?.key)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = tap;
  }
}

/** The half of the screen where the last tap was not. */
export function awayFromLastTap(): "top" | "bottom" | "middle" {
  return !last ? "middle" : last.y > innerHeight / 2 ? "top" : "bottom";
}
