/** The cards. Each is drawn 60 wide around the origin and then scaled. On a number, the water rises with the value. */

import { range, svg } from "../shared/dom.js";
import { at, box, picture, scaled, text } from "../shared/drawing.js";
import { t } from "../shared/texts.js";

export const CARD_SHAPE = 1.4;

/** @type {Record<string, () => SVGElement[]>} */
const SYMBOLS = {
  joker: () => [
    svg("path", {
      d: "M-13 11C-13 2-15-3-20-3-17-11-9-10-5-2-6-9-4-14 0-18 4-14 6-9 5-2 9-10 17-11 20-3 15-3 13 2 13 11Z",
    }),
    box(28, 5, 2, { y: 13 }),
    ...[
      [-20, 1],
      [0, -20],
      [20, 1],
    ].map(([cx, cy]) => svg("circle", { cx, cy, r: 3.2, class: "bell" })),
  ],
  switch: () =>
    [0, 180].map((turn) =>
      svg("path", { d: "M-17-12H6v-7L19-8.5 6 2v-7h-23Z", transform: `rotate(${turn}) translate(0 -2)` }),
    ),
  zap: () => [svg("path", { d: "M7-23-14 3H-2L-7 22 14-6H2Z" })],
  no: () => [svg("path", { d: "M-8-20H8L20-8V8L8 20H-8L-20 8V-8Z" }), box(26, 8, 2, { class: "bar" })],
};

/** @param {string} card */
export function cardName(card) {
  return card in SYMBOLS ? t(`help.card.${card}`) : card;
}

/**
 * @param {string} card
 * @param {number} width
 * @param {number} [value] What a joker stands for.
 */
export function face(card, width, value) {
  const drawing = card in SYMBOLS ? special(card, value) : number(Number(card));
  return scaled(width / 60, svg("g", { class: `card card-${card}` }, box(60, 84, 7, { class: "paper" }), drawing));
}

/** @param {number} value */
function number(value) {
  const level = 33 - value * 4.6;
  const waves = range(3)
    .map(() => "q4.5-5 9 0t9 0")
    .join("");
  const water = svg("path", { d: `M-27 ${level}${waves}V35q0 4-4 4H-23q-4 0-4-4Z` });
  water.style.fill = `hsl(${186 + value * 3.5} 78% ${86 - value * 1.2}%)`;
  return [
    water,
    text(value, 36, { x: -1, y: 4, "letter-spacing": -2 }),
    text(value, 13, { x: -25, y: -31, "text-anchor": "start" }),
  ];
}

/**
 * @param {string} card
 * @param {number} [value]
 */
function special(card, value) {
  const symbol = svg("g", { class: "symbol" }, SYMBOLS[card]());
  const ground = box(54, 78, 5, { class: "ground" });
  if (value)
    return [ground, at({ x: 0, y: -22 }, scaled(0.6, symbol)), text(value, 34, { x: -1, y: 14, "letter-spacing": -2 })];
  return [ground, at({ x: 0, y: -8 }, symbol), text(cardName(card), 12.5, { y: 27 })];
}

/** @param {number} width */
export function back(width) {
  const drawing = [box(60, 84, 7, { class: "paper" }), box(53, 77, 5, { class: "ground" }), lifebuoy(19)];
  return scaled(width / 60, svg("g", { class: "card card-back" }, drawing));
}

/** @param {number} radius */
export function lifebuoy(radius) {
  const ring = { r: 15, fill: "none", "stroke-width": 10 };
  const bands = svg("circle", {
    ...ring,
    stroke: "#d8402f",
    pathLength: 8,
    "stroke-dasharray": 1,
    "stroke-dashoffset": 0.5,
  });
  return scaled(radius / 20, svg("circle", { ...ring, stroke: "#fffaf0" }), bands);
}

/**
 * The outline of a card, where one could lie.
 * @param {number} width
 * @param {string} kind
 */
export function outline(width, kind) {
  return box(width, width * CARD_SHAPE, width / 9, { class: kind });
}

export function emblem() {
  const fan = ["3", "7", "joker", "11"].map((card, index) =>
    svg("g", { transform: `translate(104 230) rotate(${(index - 1.5) * 11}) translate(0 -172)` }, face(card, 52)),
  );
  return picture(240, 120, fan, at({ x: 196, y: 84 }, lifebuoy(26)));
}
