/** Convicts, dice and boats. Every colour has a symbol, so that none of them has to be told by colour alone. */

import { svg } from "../shared/dom.js";
import { at, box, described, picture, scaled, text } from "../shared/drawing.js";
import { t } from "../shared/texts.js";

/** @type {Record<string, string>} Each fits a circle of radius 10. */
const SYMBOLS = {
  red: "M0 9C-13-1-9-9-4.5-8.5-2.5-8.3-.8-7 0-5 .8-7 2.5-8.3 4.5-8.5 9-9 13-1 0 9Z",
  orange: "M0-9.5 9.5 7.5H-9.5Z",
  yellow: "M0-10 2.9-3.6 9.8-2.9 4.6 1.8 6.1 8.7 0 5.2-6.1 8.7-4.6 1.8-9.8-2.9-2.9-3.6Z",
  green: "M-3.2-9h6.4v5.8H9v6.4H3.2V9h-6.4V3.2H-9v-6.4h5.8Z",
  blue: "M-7-7H7V7H-7Z",
  purple: "M3-9A9.3 9.3 0 1 0 8.5 4.5 7.8 7.8 0 0 1 3-9Z",
  black: "M0-8.5a8.5 8.5 0 1 0 .01 0ZM0-4a4 4 0 1 1-.01 0Z",
  white: "M-10 0-1-8.5v5H9v7H-1v5Z",
};

export const COLOURS = Object.keys(SYMBOLS).slice(0, -1);
export const WHITE = "white";

const PIP_SPOTS = ["4", "26", "246", "0268", "02468", "023568"]; // in a square of nine, read like a page

/** @param {string} colour */
export function colourName(colour) {
  return t(`uitbrekers.colour.${colour}`);
}

/**
 * @param {string} colour
 * @param {number} size
 */
function symbol(colour, size) {
  return scaled(size / 10, svg("path", { class: "mark", d: SYMBOLS[colour], "fill-rule": "evenodd" }));
}

/**
 * A convict's disc, with striped cap and watchful eyes.
 * @param {string} colour
 * @param {number} radius
 */
export function convict(colour, radius) {
  const glance = (COLOURS.indexOf(colour) % 3) - 1;
  const eyes = [-6, 6].flatMap((cx) => [
    svg("circle", { cx, cy: -4.5, r: 3.4, class: "eye" }),
    svg("circle", { cx: cx + glance * 1.3, cy: -4.2, r: 1.6, class: "pupil" }),
  ]);
  return scaled(
    radius / 20,
    svg(
      "g",
      { class: `piece ${colour}` },
      svg("circle", { r: 20, cy: 2, class: "shade" }),
      svg("circle", { r: 20, class: "body" }),
      svg("path", { d: "M-17.3-10a20 20 0 0 1 34.6 0Z", class: "cap" }),
      svg("path", { d: "M-10-10v-7M-3.4-10v-9.5M3.4-10v-9.5M10-10v-7", class: "stripes" }),
      eyes,
      at({ x: 0, y: 9 }, symbol(colour, 8.5)),
    ),
  );
}

/**
 * A convict where there is room for the symbol only.
 * @param {string} colour
 * @param {number} radius
 */
export function token(colour, radius) {
  return svg(
    "g",
    { class: `piece ${colour}` },
    svg("circle", { r: radius, class: "body" }),
    symbol(colour, radius * 0.7),
  );
}

/**
 * Before the roll a die shows its symbol; after it, its pips, with the symbol at a corner.
 * @param {string} colour
 * @param {number} size
 * @param {number | null} [pips]
 */
export function die(colour, size, pips) {
  const dots = Array.from(pips ? PIP_SPOTS[pips - 1] : "", Number).map((spot) =>
    svg("circle", { class: "mark", r: 3.7, cx: ((spot % 3) - 1) * 10, cy: (Math.floor(spot / 3) - 1) * 10 }),
  );
  const cube = svg(
    "g",
    { class: `piece ${colour}` },
    box(40, 40, 9, { class: "shade", y: -17.5 }),
    box(40, 40, 9, { class: "body" }),
    pips ? dots : symbol(colour, 11),
  );
  return scaled(size / 40, cube, pips ? at({ x: 21, y: -16 }, token(colour, 8)) : null);
}

/**
 * The berths' height in a boat's drawing, and the hulls: a launch, a sailing boat, a rowing boat and a tub.
 * @type {(() => SVGElement[])[]}
 */
const HULLS = [
  () => [
    svg("path", { d: "M-47 10H40l9-5C44 22 36 30 24 30H-43Z", fill: "#f4f6f8" }),
    svg("path", { d: "M-46 14H45l-2 4H-45Z", fill: "#d8402f" }),
    box(7, 18, 2, { x: -49, y: 2, fill: "#3a444b" }),
  ],
  () => [
    svg("path", { d: "M1-34V6H36Q28-20 1-34ZM-2-28V6H-30Z", fill: "#fffaf0" }),
    svg("path", { d: "M-47 8Q0 14 47 8 42 30 28 30H-28Q-42 30-47 8Z", fill: "#1c3563" }),
  ],
  () => [
    svg("path", { d: "M-46 7Q0 16 46 7 42 30 24 30H-24Q-42 30-46 7Z", fill: "#a86b35" }),
    svg("path", {
      d: "M-42 19Q0 25 42 19M-30 10-45 32M30 10 45 32",
      fill: "none",
      "stroke-width": 2.5,
      "stroke-linecap": "round",
    }),
  ],
  () => [svg("path", { d: "M-25 9H25L20 30H-20Z", fill: "#aab4ba" }), box(54, 5, 2.5, { y: 7, fill: "#d5dce0" })],
];

/**
 * A boat, from 0, with what it is worth on its side.
 * @param {number} number
 * @param {number} value
 */
export function boat(number, value) {
  const worth = at(
    { x: 0, y: 25 },
    svg("circle", { r: 10.5, class: "coin" }),
    text(value, value > 9 ? 11 : 14, { class: "dark" }),
  );
  return svg("g", {}, svg("g", { class: "hull" }, HULLS[number]()), worth);
}

/**
 * A convict in a line of text or a table.
 * @param {string} colour
 * @param {string} label
 * @param {string} kind
 */
export function inlineToken(colour, label, kind) {
  return described(
    label,
    svg(
      "svg",
      { class: `inline-token ${kind}`, viewBox: "-11 -11 22 22" },
      svg("circle", { r: 11, class: "halo" }),
      token(colour, 8.5),
    ),
  );
}

export function emblem() {
  const shore = svg("path", { class: "island", d: "M-5-5H128Q150 40 122 70T128 125H-5Z" });
  const road = svg("path", { class: "road", d: "M-5 92Q40 100 56 70T125 52", "stroke-width": 26 });
  const crew = [at({ x: 166, y: 66 }, convict("red", 17)), at({ x: 204, y: 66 }, convict("green", 17))];
  const runners = [
    at({ x: 30, y: 90 }, convict("purple", 18)),
    at({ x: 88, y: 48 }, convict("yellow", 18)),
    at({ x: 32, y: 28 }, die("blue", 30, 5)),
    at({ x: 94, y: 98 }, die(WHITE, 26, 3)),
  ];
  return picture(240, 120, shore, road, runners, at({ x: 185, y: 68 }, boat(1, 2)), crew);
}
