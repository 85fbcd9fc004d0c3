/** Motion on a board that is drawn anew each time: a piece glides from where its key was last drawn. */

import { filled } from "../shared/dom.js";
import { at } from "../shared/drawing.js";
import { paced } from "../shared/settings.js";

/** @import { Point } from "../shared/types.js" */

export const GLIDE = 380;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Point} point */
const frameAt = ({ x, y }) => ({ transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" });

export class Motion {
  /** @type {Map<string, Point>} */
  #before = new Map();
  /** @type {Map<string, Point>} */
  #now = new Map();
  #still = true;

  /** @param {boolean} moving False when nothing has happened, as after a resize. */
  startDrawing(moving) {
    [this.#before, this.#now] = [this.#now, new Map()];
    this.#still = !moving || reduced.matches || paced(1) === 0;
  }

  /**
   * @param {string} key
   * @param {Point} point
   */
  note(key, point) {
    this.#now.set(key, point);
  }

  /** @param {string} key */
  lastPlaceOf(key) {
    return this.#before.get(key);
  }

  /**
   * Draws a piece at `point`, coming from its last place or else from `from`.
   * @param {string} key
   * @param {Point} point
   * @param {SVGElement} drawing
   * @param {{from?: Point, via?: Point[], delay?: number, duration?: number}} how With `from`, it is new to this place.
   */
  place(key, point, drawing, { from, via = [], delay = 0, duration = GLIDE } = {}) {
    const piece = at(point, drawing);
    const start = from ?? this.#before.get(key);
    this.note(key, point);
    if (start && (start.x !== point.x || start.y !== point.y)) {
      this.play(piece, [start, ...via, point].map(frameAt), duration, delay);
      if (from && delay) this.play(piece, [{ opacity: 0 }, { opacity: 0 }], delay);
    }
    return piece;
  }

  /**
   * Draws something that follows a route and is gone at its end. A point given twice is a rest.
   * @param {Point[]} route
   * @param {SVGElement} drawing
   */
  fly(route, drawing, delay = 0) {
    const piece = filled(at(route[0], drawing), { opacity: 0, class: "flying", "aria-hidden": "true" });
    const frames = route.map((point) => ({ ...frameAt(point), opacity: 1 }));
    this.play(piece, frames, GLIDE * (route.length - 1), delay, "none");
    return piece;
  }

  /**
   * @param {SVGElement} piece
   * @param {Keyframe[]} frames
   * @param {number} duration
   * @param {FillMode} fill
   */
  play(piece, frames, duration, delay = 0, fill = "backwards") {
    if (!this.#still) piece.animate(frames, { duration: paced(duration), delay: paced(delay), fill });
    return piece;
  }
}
