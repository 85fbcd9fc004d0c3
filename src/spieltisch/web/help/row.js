/** The row, and what it offers a picked card: its next place, a joker's values, a Switch's trades. */

import { range, svg } from "../shared/dom.js";
import { at, box, control, described, fitted } from "../shared/drawing.js";
import { listed, t } from "../shared/texts.js";
import { CARD_SHAPE, cardName, face, outline } from "./art.js";
import { VALUES } from "./layout.js";

/** @import { Choices } from "./choices.js" */
/** @import { Layout } from "./layout.js" */
/** @import { HelpScene, RowCard } from "./types.js" */

/** @param {RowCard} card */
export function rowCardName({ card, value }) {
  return card === "joker" ? t("help.jokerAs", { value }) : card;
}

/**
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {Choices} choices
 */
export function drawRow(scene, layout, choices) {
  const { view, events, motion } = scene;
  const laid = events.find(({ type }) => type === "lay" || type === "switch");
  const cards = view.row.map((card, place) => {
    const drawing = face(card.card, layout.rowWidth, card.value);
    const traded = laid?.type === "switch" && laid.seat === layout.me && motion.lastPlaceOf(`hand-${laid.card}-0`);
    const from = laid?.value === card.value ? traded || originOf(scene, layout, laid.seat) : undefined;
    return motion.place(
      `row-${card.value}`,
      layout.rowSpot(place),
      choices.switching ? tradable(scene, layout, choices, card, drawing) : drawing,
      { from },
    );
  });
  const places = range(view.options.row_length).map((place) =>
    at(layout.rowSpot(place), outline(layout.rowWidth, "place")),
  );
  const summary = view.row.length
    ? t("help.row", { cards: view.row.map(rowCardName).join(", "), count: view.options.row_length - view.row.length })
    : t("help.row.empty");
  const row = choices.switching
    ? [described(summary, svg("g", {}, places)), ...cards]
    : [described(summary, svg("g", {}, places, cards))];
  return [...row, ...target(scene, layout, choices)];
}

/**
 * While a joker wants a value, the row opens out so that every gap shows.
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {Choices} choices
 */
export function drawValues({ view, motion, send, explain }, { valueSpot, valueWidth }, choices) {
  return range(VALUES).map((index) => {
    const value = index + 1;
    const [lying, step] = [view.row.find((card) => card.value === value), choices.jokerStep(value)];
    const press = () =>
      step ? send(step) : explain(lying ? t("help.why.valueTaken", { value }) : t("help.why.noTrade"));
    const drawing = step
      ? [face("joker", valueWidth, value), outline(valueWidth, "target")]
      : [lying ? face(lying.card, valueWidth, value) : outline(valueWidth, "place")];
    const how = {
      key: `value-${value}`,
      label: t("help.jokerAs", { value }),
      press,
      blocked: !step,
      next: Boolean(step),
    };
    return motion.place(
      `${lying ? "row" : "gap"}-${value}`,
      valueSpot(value),
      control(how, valueWidth, valueWidth * CARD_SHAPE, drawing),
    );
  });
}

/**
 * Where a seat's played card comes from.
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {number} seat
 */
export function originOf({ motion }, { me, seats }, seat) {
  return (seat === me && motion.lastPlaceOf("picked")) || seats[seat].cards;
}

/**
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {Choices} choices
 * @param {RowCard} card
 * @param {SVGElement} drawing
 */
function tradable({ draft }, { rowWidth }, choices, card, drawing) {
  const trades = choices.tradesFor(card.value);
  const chosen = draft.taken === card.value;
  const label = trades.length
    ? t("help.target.trade", { card: rowCardName(card), cards: listed(trades.map(cardName), "disjunction") })
    : rowCardName(card);
  const shown = trades.length > 0 && (chosen || !draft.taken);
  const tag = svg(
    "g",
    { class: "bubble asked" },
    box(rowWidth + 2, 19, 9, {}),
    fitted(trades.map((trade) => cardName(trade).replace(/(\D).*/, "$1")).join("·"), 12, rowWidth - 2),
  );
  return control(
    { key: `row-${card.value}`, label, chosen, next: shown && !chosen, ...choices.rowCard(card.value) },
    rowWidth,
    rowWidth * CARD_SHAPE,
    drawing,
    shown && [outline(rowWidth, chosen ? "picked" : "target"), at({ x: 0, y: (rowWidth * CARD_SHAPE) / 2 + 7 }, tag)],
  );
}

/**
 * Where a picked number or Zap goes.
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {Choices} choices
 */
function target({ view }, { rowSpot, rowWidth, rowMiddle }, { step, card, play }) {
  const height = rowWidth * CARD_SHAPE;
  if (step === "zap") {
    const all = view.options.zap === "close_row";
    const width = all ? (rowWidth + 5) * view.options.row_length : rowWidth + 5;
    const how = { key: "target", label: t(`help.target.zap.${view.options.zap}`), press: play, next: true };
    return [
      at(
        all ? rowMiddle : rowSpot(view.row.length - 1),
        control(how, width, height + 8, box(width, height + 8, 9, { class: "target" })),
      ),
    ];
  }
  if (!card || !step?.startsWith("play")) return [];
  const ghost = svg("g", { opacity: 0.45 }, face(card, rowWidth));
  const how = { key: "target", label: t("help.target.play", { card }), press: play, next: true };
  return [at(rowSpot(view.row.length), control(how, rowWidth, height, ghost, outline(rowWidth, "target")))];
}
