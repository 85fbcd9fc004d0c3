/** The rules page of Help!, for one table's options. */

import { at, picture, text } from "../shared/drawing.js";
import { t } from "../shared/texts.js";
import { face, lifebuoy, outline } from "./art.js";

/** @import { Options, RulesSection } from "../shared/types.js" */

const CARD = 44;

/**
 * Cards in a line: "7", "joker 5", a special's name, "_" for an empty place, "help", or a sign such as "→".
 * @param {...string} items
 */
function figure(...items) {
  let x = 8;
  const drawn = items.map((item) => {
    const [card, value] = item.split(" ");
    const isSign = !/\w/.test(item);
    const width = isSign ? 26 : CARD + 4;
    x += width;
    const drawing = isSign
      ? text(item, 20, { class: "on-felt" })
      : item === "_"
        ? outline(CARD, "place")
        : item === "help"
          ? lifebuoy(21)
          : face(card, CARD, Number(value));
    return at({ x: x - width / 2, y: 39 }, drawing);
  });
  return picture(x + 8, 78, drawn);
}

/**
 * @param {Options} options
 * @returns {RulesSection[]}
 */
export function rules(options) {
  const [jokers, switches, zaps, noes] = options.specials;
  const numbers = options.numbers
    .map((/** @type {number} */ count, /** @type {number} */ index) =>
      t("help.rules.deck.each", { count, number: index + 1 }),
    )
    .join(", ");
  const values = { ...options, count: options.target, numbers, jokers, switches, zaps, noes };
  const usualDeck = String([options.numbers, options.specials]) === "2,3,4,5,6,7,8,9,10,11,12,7,7,7,7";
  const [target, hand, row] = [options.target === 3, options.hand_size === 4, options.row_length === 6].map((usual) =>
    usual ? "D" : "O",
  );
  const clears = options.zap === "close_row";
  /** @type {[title: string, figure: SVGElement | undefined, sources: Record<string, string>][]} */
  const sections = [
    ["aim", undefined, { gist: "D", win: target, shared: "P" }],
    ["turn", figure("2", "5", "9", "_", "←", "10"), { hand, play: "D", clear: row, counting: "A" }],
    [
      "call",
      figure("11", "_", "←", "help"),
      { stuck: "D", asked: "D", rescue: "D", gift: "P", after: "A", sorry: "D", alone: "D" },
    ],
    ["joker", figure("2", "joker 4", "5", "9"), { any: "D", range: "P", keeps: "A" }],
    ["switch", figure("2", "11", "+", "switch", "→", "2", "4"), { trade: "D", discard: "P", place: "A" }],
    [
      "zap",
      figure("2", "11", "+", "zap", "→", clears ? "_" : "2", "_"),
      clears ? { clears: "D", empty: "A" } : { last: "P" },
    ],
    ["no", figure("no"), { rest: "D", helper: "A" }],
    ["round", undefined, { lead: "D", open: "P", tie: "A", direction: "D", reshuffle: "A" }],
    [
      "deck",
      undefined,
      { players: "P", ...(usualDeck && { total: "D", high: "P" }), counts: usualDeck ? "A" : "O", secrets: "A" },
    ],
  ];
  return sections.map(([name, picture, sources]) => ({
    title: t(`help.rules.${name}`),
    figure: picture,
    rules: Object.entries(sources).map(([rule, source]) => ({ text: t(`help.rules.${name}.${rule}`, values), source })),
  }));
}
