/** What every tap at a table has in common. */

import { paced } from "../shared/settings.ts";

const NEAR = 24;
const LONGEST_PRESS = 350;

let last: { x: number; y: number; time: number; key?: string | null } | null = null;

/**
 * Lights a button as soon as a finger lands on it. A browser's own `:active` waits to see whether the finger scrolls.
 * Returns whether there was one.
 */
export function markPress({ target }: PointerEvent): boolean {
  const button = target instanceof Element && target.closest(".control:not([aria-disabled]), button:enabled");
  if (!button) return false;
  const unmark = () => button.removeAttribute("data-pressed");
  button.setAttribute("data-pressed", "");
  // A touch that becomes a drag ends without a click.
  button.addEventListener("click", unmark, { once: true });
  setTimeout(unmark, LONGEST_PRESS);
  return true;
}

/** A second tap must not press whatever the first one has brought under the finger. For the capturing phase of a click. */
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
