/** Pieces that every board is drawn from. */

import { filled, svg } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { Point } from "./types.js" */

/** The least width and height of something to touch. */
export const TOUCH = 44;

/**
 * @param {Point} point
 * @param {...(Child | Child[])} children
 */
export function at({ x, y }, ...children) {
  return svg("g", { transform: `translate(${x} ${y})` }, ...children);
}

/**
 * @param {number} factor
 * @param {...(Child | Child[])} children
 */
export function scaled(factor, ...children) {
  return svg("g", { transform: `scale(${factor})` }, ...children);
}

/**
 * A rounded rectangle around the origin.
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 * @param {Attributes} attributes
 */
export function box(width, height, radius, attributes) {
  return svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: radius, ...attributes });
}

/**
 * Text around a point.
 * @param {string | number} words
 * @param {number} size
 * @param {Attributes} attributes
 */
export function text(words, size, attributes = {}) {
  return svg("text", { "font-size": size, dy: "0.35em", "text-anchor": "middle", ...attributes }, String(words));
}

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/**
 * @param {string} words
 * @param {number} size
 */
export function widthOf(words, size) {
  if (!ruler) return words.length * size * 0.6;
  ruler.font = `700 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(words).width;
}

/**
 * Text that keeps within `width`: first by shrinking a little, then by losing its end.
 * @param {string} words
 * @param {number} size
 * @param {number} width
 * @param {Attributes} attributes
 */
export function fitted(words, size, width, attributes = {}) {
  const shrunk = Math.max(size * 0.8, Math.min(size, (size * width) / widthOf(words, size)));
  if (widthOf(words, shrunk) <= width + 1) return text(words, shrunk, attributes);
  // "Player 1" and "Player 2" must stay apart.
  const ending = `…${words.match(/\d$/) ?? ""}`;
  const letters = Array.from(words);
  while (letters.length > 1 && widthOf(`${letters.join("")}${ending}`, shrunk) > width) letters.pop();
  return text(`${letters.join("")}${ending}`, shrunk, attributes);
}

/**
 * Gives a drawing the words that a screen reader says for it.
 * @param {string} label
 * @param {SVGElement} drawing
 */
export function described(label, drawing) {
  return filled(drawing, { role: "img", "aria-label": label });
}

/**
 * Lays a button over a drawing. One that is `blocked` still answers a touch, with the reason.
 * @param {{key: string, label: string, press: () => void, blocked?: boolean, chosen?: boolean, next?: boolean}} how
 *   `next` marks where a choice goes on, which is where the keyboard's focus moves.
 * @param {number} width
 * @param {number} height
 * @param {...(Child | Child[])} children
 */
export function control({ key, label, press, blocked, chosen, next }, width, height, ...children) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) press();
  };
  const reach = box(Math.max(width, TOUCH), Math.max(height, TOUCH), 8, {
    class: "control",
    role: "button",
    tabindex: 0,
    "data-key": key,
    "data-next": next,
    "aria-label": label,
    "aria-disabled": blocked && "true",
    "aria-pressed": chosen === undefined ? null : String(chosen),
    onclick: press,
    onkeydown,
  });
  return svg("g", {}, svg("g", { "aria-hidden": "true" }, ...children), reach);
}

/**
 * A picture for the rules or the front page.
 * @param {number} width
 * @param {number} height
 * @param {...(Child | Child[])} children
 */
export function picture(width, height, ...children) {
  return svg(
    "svg",
    { class: "picture", viewBox: `0 0 ${width} ${height}`, width, height, "aria-hidden": "true" },
    ...children,
  );
}

/**
 * The middle of one of `count` places, `pitch` apart around `middle`.
 * @param {number} index
 * @param {number} count
 * @param {number} pitch
 * @param {number} middle
 */
export function spread(index, count, pitch, middle) {
  return middle + (index - (count - 1) / 2) * pitch;
}
