/** The rules page of De Uitbrekers, for one table's options. */

import { range, svg } from "../shared/dom.js";
import { at, picture, text } from "../shared/drawing.js";
import { t } from "../shared/texts.js";
import { boat, COLOURS, convict, die, token, WHITE } from "./art.js";
import { BOAT_OF_BERTH } from "./layout.js";

/** @import { Options, RulesSection } from "../shared/types.js" */

/** @param {number[]} values */
function boatsFigure(values) {
  const middle = (/** @type {number} */ number) => 56 + number * 102 - (number === 3 ? 20 : 0);
  const crew = COLOURS.map((colour, berth) =>
    at({ x: middle(BOAT_OF_BERTH[berth]) + (berth === 6 ? 0 : berth % 2 ? 21 : -21), y: 38 }, convict(colour, 17)),
  );
  return picture(
    378,
    86,
    values.map((value, number) => at({ x: middle(number), y: 42 }, boat(number, value))),
    crew,
  );
}

/**
 * A stretch of path, with a die before it and pieces on it.
 * @param {SVGElement} cube
 * @param {Record<number, SVGElement[]>} pieces By field.
 */
function pathFigure(cube, pieces) {
  const stones = range(5).map((field) =>
    at({ x: 100 + field * 48, y: 36 }, svg("circle", { class: "stone", r: 18 }), pieces[field]),
  );
  const ground = [
    svg("rect", { class: "island", x: -9, y: -9, width: 350, height: 90 }),
    svg("path", { class: "road", d: "M100 36H330", "stroke-width": 26 }),
  ];
  return picture(324, 72, ground, at({ x: 36, y: 38 }, cube), stones);
}

/**
 * @param {Options} options
 * @returns {RulesSection[]}
 */
export function rules(options) {
  const values = { ...options, values: options.boat_values.join(", ") };
  const arrow = (/** @type {string} */ sign) => [text(sign, 20, { class: "count" })];
  const stack = [at({ x: 0, y: 16 }, token("blue", 9)), at({ x: 0, y: -9 }, convict("red", 18))];
  const dice = picture(
    220,
    60,
    ["red", "green", "blue", WHITE].map((colour, index) => at({ x: 34 + index * 50, y: 30 }, die(colour, 36))),
  );
  /** @type {[title: string, figure: SVGElement | undefined, sources: Record<string, string>][]} */
  const sections = [
    [
      "aim",
      boatsFigure(options.boat_values),
      {
        gist: "D",
        bet: "D",
        score: "D",
        values: String(options.boat_values) === "1,2,3,4" ? "P" : "O",
        win: "A",
        ...(options.races > 1 && { races: "O" }),
      },
    ],
    ["dice", dice, { order: "P", take: "D", white: "D", decide: "P", fewer: "D", few: "A" }],
    [
      "move",
      pathFigure(die("red", 38, 3), { 0: arrow("→"), 1: arrow("→"), 2: arrow("→"), 3: stack }),
      { exact: "D", ...(options.counting === "skip_occupied" && { skip: "P" }), cover: "D", top: "P", must: "A" },
    ],
    [
      "white",
      pathFigure(die(WHITE, 38, 2), { 1: [convict("black", 18)], 2: arrow("←"), 3: arrow("←") }),
      { back: "D", when: "A" },
    ],
    ["end", undefined, { path: options.path_length === 24 ? "A" : "O", board: "D", sixth: "A", white: "D", cell: "A" }],
  ];
  return sections.map(([name, figure, sources]) => ({
    title: t(`uitbrekers.rules.${name}`),
    figure,
    rules: Object.entries(sources).map(([rule, source]) => ({
      text: t(`uitbrekers.rules.${name}.${rule}`, values),
      source,
    })),
  }));
}
