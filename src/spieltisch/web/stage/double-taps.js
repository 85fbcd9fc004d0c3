/** The second tap of a double tap must not press whatever the first one has brought under the finger. */

import { paced } from "../shared/settings.js";

const NEAR = 24;

/** @param {HTMLElement} element */
export function ignoreDoubleTaps(element) {
  let last = { x: 0, y: 0, time: -Infinity, key: /** @type {string | null | undefined} */ (null) };
  /** @param {MouseEvent} event */
  const check = (event) => {
    if (event.detail === 0 || !(event.target instanceof Element)) return; // pressed with a key
    const key = event.target.closest("[data-key]")?.getAttribute("data-key");
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, key };
    const quick = tap.time - last.time < Math.min(400, paced(800));
    if (quick && Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR && (!key || key !== last.key)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = tap;
    }
  };
  element.addEventListener("click", check, true);
}
