/** The seats: name, score, cards, a No!, and what each says in a call for help. */

import { range, svg } from "../shared/dom.js";
import { at, box, control, described, fitted, spread, TOUCH, widthOf } from "../shared/drawing.js";
import { t } from "../shared/texts.js";
import { back, cardName, face, lifebuoy, outline } from "./art.js";

/** @import { Choices } from "./choices.js" */
/** @import { Layout } from "./layout.js" */
/** @import { HelpScene, HelpView } from "./types.js" */

const SMALL_CARD = 24;
const NO_CARD = 28;

/**
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {Choices} choices
 */
export function drawSeats(scene, layout, choices) {
  const { view, names } = scene;
  const seats = layout.seats.map((spots, seat) => {
    const speech = speechOf(view, seat);
    const open = seat === layout.me ? null : view.hands[seat];
    const label = [
      t("help.seat", { name: names[seat], count: view.scores[seat] }),
      view.behind_no.includes(seat) && t("help.seat.no"),
      speech && t(`help.seat.${speech}`),
      open?.map(cardName).join(", "),
    ];
    const drawing = svg(
      "g",
      {},
      at(spots.plate, plate(scene, seat, spots.width)),
      seat !== layout.me && heldCards(view, seat, spots),
      view.behind_no.includes(seat) && noCard(scene, layout, seat),
      speech && at(spots.speech, bubble(scene, speech, seat === layout.me ? 104 : spots.width + 4)),
    );
    return described(label.filter(Boolean).join("; "), drawing);
  });
  return [...seats, ...targets(scene, layout, choices)];
}

/**
 * The line from the caller to the helper. It is drawn first, so that it runs under the cards.
 * @param {HelpScene} scene
 * @param {Layout} layout
 */
export function drawLifeline({ view, events, motion }, { seats, me, rowMiddle }) {
  if (view.caller === null || view.helper === null) return [];
  const [from, to] = [view.caller, view.helper].map((seat) => (seat === me ? seats[seat].plate : seats[seat].cards));
  const sag = { x: (from.x + to.x) / 2, y: from.y === to.y ? rowMiddle.y - 20 : (from.y + to.y) / 2 };
  const line = svg("path", { class: "lifeline", d: `M${from.x} ${from.y}Q${sag.x} ${sag.y} ${to.x} ${to.y}` });
  return events.some((event) => event.type === "call") ? [line, motion.fly([from, sag, to], lifebuoy(26))] : [line];
}

/**
 * @param {HelpView} view
 * @param {number} seat
 */
function speechOf(view, seat) {
  const call = view.history.findLast((event) => event.type === "call");
  const ended = view.actor === null;
  if (!call || (view.caller === null && !ended)) return null;
  if (seat === call.seat) return "calls";
  if (seat === call.helper) return ended ? "sorry" : view.phase === "giving" ? "helped" : "asked";
  return call.passed_over.includes(seat) ? "passedOver" : null;
}

/**
 * @param {HelpScene} scene
 * @param {string} speech
 * @param {number} room
 */
function bubble({ events, motion }, speech, room) {
  const words = t(`help.speech.${speech}`);
  const size = speech === "calls" || speech === "sorry" ? 17 : 12;
  const width = Math.min(room, widthOf(words, size) + 16);
  const drawing = svg("g", { class: `bubble ${speech}` }, box(width, size + 9, 11, {}), fitted(words, size, width - 6));
  const fresh = events.some(({ type }) => type === (speech === "sorry" ? "sorry" : "call"));
  return fresh ? motion.play(drawing, [{ scale: 0 }, { scale: 1.5 }, { scale: 1 }], 500) : drawing;
}

/**
 * @param {HelpScene} scene
 * @param {number} seat
 * @param {number} width
 */
function plate({ view, names }, seat, width) {
  const { target } = view.options;
  const pitch = Math.min(17, (width - 10) / target);
  const points = range(target).map((point) =>
    at(
      { x: spread(point, target, pitch, 0), y: 11 },
      svg("circle", { r: Math.min(5.5, pitch * 0.4), class: point < view.scores[seat] ? "point won" : "point" }),
    ),
  );
  const acting = view.actor === seat || view.winners.includes(seat);
  return svg(
    "g",
    { class: acting ? "plate acting" : "plate" },
    box(width, TOUCH + 2, 11, {}),
    fitted(names[seat], 14, width - 10, { y: -9 }),
    points,
  );
}

/**
 * @param {HelpView} view
 * @param {number} seat
 * @param {import("./layout.js").SeatSpots} spots
 */
function heldCards(view, seat, { cards, width }) {
  const [open, count] = [view.hands[seat], view.hand_sizes[seat]];
  const room = width - SMALL_CARD - (view.behind_no.includes(seat) ? NO_CARD : 0);
  const pitch = Math.min(open ? SMALL_CARD + 1 : 10, room / Math.max(1, count - 1));
  const middle = cards.x - (view.behind_no.includes(seat) ? NO_CARD / 2 : 0);
  return range(count).map((slot) =>
    at({ x: spread(slot, count, pitch, middle), y: cards.y }, open ? face(open[slot], SMALL_CARD) : back(SMALL_CARD)),
  );
}

/**
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {number} seat
 */
function noCard({ events, motion }, { seats, rowMiddle }, seat) {
  const fresh = events.some((event) => event.type === "no" && event.seat === seat);
  const route = fresh ? { from: seats[seat].cards, via: [rowMiddle], duration: 700 } : {};
  return motion.place(`no-${seat}`, seats[seat].no, face("no", NO_CARD), route);
}

/**
 * Where a picked No! or gift goes.
 * @param {HelpScene} scene
 * @param {Layout} layout
 * @param {Choices} choices
 */
function targets({ view, names }, { seats, me }, { step, play }) {
  if (step === "no") {
    return [
      at(
        seats[me].no,
        control(
          { key: "target", label: t("help.target.no"), press: play, next: true },
          TOUCH,
          TOUCH,
          outline(NO_CARD + 4, "target"),
        ),
      ),
    ];
  }
  if (!step?.startsWith("give") || view.helper === null) return [];
  const { plate: spot, width } = seats[view.helper];
  const label = t("help.target.give", { helper: names[view.helper] });
  return [
    at(
      { x: spot.x, y: spot.y + 20 },
      control(
        { key: "target", label, press: play, next: true },
        width,
        92,
        box(width + 4, 92, 12, { class: "target" }),
      ),
    ),
  ];
}
