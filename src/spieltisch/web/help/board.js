/** The table of Help! */

import { range, svg } from "../shared/dom.js";
import { at, control, described, text } from "../shared/drawing.js";
import { t } from "../shared/texts.js";
import { back, CARD_SHAPE, cardName, face, outline } from "./art.js";
import { Choices } from "./choices.js";
import { DEAL_DELAY, DRAW_DELAY, drawFlights, flightTime } from "./flights.js";
import { layOut, RAISE } from "./layout.js";
import { drawRow, drawValues } from "./row.js";
import { drawLifeline, drawSeats } from "./seats.js";

/** @import { Layout } from "./layout.js" */
/** @import { HelpScene, HelpView } from "./types.js" */

/** @param {HelpScene} scene */
export function draw(scene) {
  const layout = layOut(scene.size, scene.view);
  const choices = new Choices(scene);
  const middle = choices.naming
    ? drawValues(scene, layout, choices)
    : [direction(scene, layout), ...piles(scene, layout), ...drawRow(scene, layout, choices)];
  const board = [
    ...drawLifeline(scene, layout),
    ...drawSeats(scene, layout, choices),
    ...middle,
    hand(scene, layout, choices),
    ...drawFlights(scene, layout),
  ];
  return { board, status: choices.status(), actions: choices.actions() };
}

/**
 * @param {HelpScene} scene
 * @param {Layout} layout
 */
function direction({ view, size }, layout) {
  const [round, way] = [
    t("help.round", { number: view.round }),
    t(view.clockwise ? "help.clockwise" : "help.counterClockwise"),
  ];
  const arrow = svg("path", {
    class: "arrow",
    d: "M9.5 6A11 11 0 1 1 8.5-7.5M10-15l-1 8-8-.5",
    transform: view.clockwise ? null : "scale(-1 1)",
  });
  const parts = size.tall
    ? [at({ x: 0, y: -19 }, arrow), text(round, 14, { y: 8 }), text(way, 11, { y: 24 })]
    : [text(round, 13, { x: -22, "text-anchor": "end" }), arrow, text(way, 11, { x: 22, "text-anchor": "start" })];
  return described(`${round}, ${way}`, at(layout.direction, svg("g", { class: "on-felt" }, parts)));
}

/**
 * @param {HelpScene} scene
 * @param {Layout} layout
 */
function piles({ view, before, events, motion }, { pile, discards, pileWidth }) {
  /** @type {(name: string, count: number, top: SVGElement) => SVGElement} */
  const heap = (name, count, top) => {
    const depth = Math.min(3, Math.ceil(count / 12));
    const under = range(depth).map((layer) =>
      at({ x: (depth - layer) * 1.3, y: (depth - layer) * 1.3 }, outline(pileWidth, "edge")),
    );
    const caption = text(count, 12, { class: "on-felt", y: (pileWidth * CARD_SHAPE) / 2 + 13 });
    return described(
      t(`help.${name}`, { count }),
      svg(
        "g",
        {},
        svg("title", {}, t(`help.${name}`, { count })),
        count ? [...under, top] : outline(pileWidth, "place"),
        caption,
      ),
    );
  };
  const discardsIn = (/** @type {HelpView} */ moment) =>
    heap("discards", moment.discards.length, svg("g", { class: "spent" }, face(lastDiscard(moment), pileWidth)));
  const heaps = [discardsIn(view)];
  if (before && view.discards.length > before.discards.length) {
    // Until the cards have flown there, the discards look as they did.
    const earlier = svg("g", { opacity: 0, "aria-hidden": "true" }, discardsIn(before));
    motion.play(heaps[0], [{ opacity: 0 }, { opacity: 0 }], flightTime(events));
    heaps.push(motion.play(earlier, [{ opacity: 1 }, { opacity: 1 }], flightTime(events)));
  }
  return [at(pile, heap("pile", view.pile_size, back(pileWidth))), at(discards, heaps)];
}

/** @param {HelpView} view */
function lastDiscard({ history }) {
  const index = history.findLastIndex(({ type }) => ["switch", "zap", "pass", "full_row"].includes(type));
  const type = history[index]?.type ?? "pass";
  return type === "full_row" ? history[index - 1].card : type === "pass" ? "no" : type;
}

/**
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {Choices} choices
 */
function hand(scene, layout, choices) {
  const { view, legal, draft, motion } = scene;
  const { handWidth, handSpot } = layout;
  if (!view.hands[layout.me]) {
    const count = view.hand_sizes[layout.me];
    return svg(
      "g",
      {},
      range(count).map((slot) => at(handSpot(slot, count), back(handWidth))),
    );
  }
  const awaitsHandCard = !choices.naming && (!choices.card || draft.taken !== undefined);
  const cards = choices.hand.map((card, slot) => {
    const touch = choices.handCard(slot);
    const chosen = slot === draft.slot || (card === "joker" && Boolean(draft.joker));
    const spot = handSpot(slot, choices.hand.length);
    const drawing = [
      face(card, handWidth),
      chosen && outline(handWidth, "picked"),
      touch.blocked && legal.length > 0 && !choices.couldGoIn(card) && outline(handWidth, "veil"),
    ];
    const how = {
      key: `hand-${slot}`,
      label: cardName(card),
      chosen,
      next: awaitsHandCard && !touch.blocked && !chosen,
      ...touch,
    };
    const piece =
      view.seat === null
        ? described(cardName(card), svg("g", {}, drawing))
        : control(how, handWidth, handWidth * CARD_SHAPE, drawing);
    const copy = slot - choices.hand.indexOf(card);
    if (slot === draft.slot) motion.note("picked", spot);
    return motion.place(
      `hand-${card}-${copy}`,
      { ...spot, y: spot.y - (chosen ? RAISE : 0) },
      piece,
      arrival(scene, layout, card, slot),
    );
  });
  return svg("g", { role: "group", "aria-label": t("help.hand") }, cards);
}

/**
 * Where a hand card has just come from, if it is new.
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {string} card
 * @param {number} slot
 */
function arrival({ view, events, motion }, { me, pile, seats }, card, slot) {
  if (events.some(({ type }) => type === "deal")) return { from: pile, delay: slot * 2 * DEAL_DELAY };
  if (view.hands[me]?.lastIndexOf(card) !== slot) return {};
  for (const event of events) {
    if (event.type === "draw" && event.seat === me && event.card === card) return { from: pile, delay: DRAW_DELAY };
    if (event.type === "give" && event.helper === me && event.card === card) return { from: seats[event.seat].cards };
    if (event.type === "switch" && event.seat === me && event.taken === card)
      return { from: motion.lastPlaceOf(`row-${event.taken_value}`) };
  }
  return {};
}
