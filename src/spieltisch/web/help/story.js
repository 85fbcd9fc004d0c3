/** Help! in words: the log, the end of a round and the result. */

import { html, range } from "../shared/dom.js";
import { about, t } from "../shared/texts.js";
import { cardName } from "./art.js";
import { rowCardName } from "./row.js";

/** @import { GameEvent } from "../shared/types.js" */
/** @import { HelpView } from "./types.js" */

/** @type {Record<string, {rest: number, sound?: string}>} */
const BEATS = {
  round: { rest: 1700, sound: "sweep" },
  lay: { rest: 1100, sound: "tap" },
  switch: { rest: 1800, sound: "tap" },
  zap: { rest: 1700, sound: "sweep" },
  no: { rest: 1300, sound: "tap" },
  full_row: { rest: 1700, sound: "sweep" },
  pass: { rest: 900 },
  call: { rest: 2200, sound: "call" },
  give: { rest: 1200, sound: "up" },
  round_end: { rest: 1000, sound: "down" },
};

/** @param {GameEvent} event */
export function beat({ type }) {
  return BEATS[type] ?? { rest: 0 };
}

/**
 * @param {GameEvent} event
 * @param {string[]} names
 * @param {HelpView} view
 */
export function tell(event, names, view) {
  /** @type {(key: string, values?: Record<string, string | number>) => string} */
  const say = (key, values) =>
    t(`help.log.${key}`, { name: names[event.seat], helper: names[event.helper], ...values });
  const laid = () => rowCardName({ card: event.card, value: event.value });
  switch (event.type) {
    case "round":
      return say(event.clockwise ? "round.clockwise" : "round.counterClockwise", { number: event.number });
    case "lead":
      return say(event.by_lot ? "lead.lot" : "lead");
    case "lay":
      return say(event.card === "joker" ? "joker" : "lay", { value: event.value });
    case "switch":
      return say("switch", { taken: rowCardName({ card: event.taken, value: event.taken_value }), laid: laid() });
    case "zap":
      return say(`zap.${view.options.zap}`);
    case "draw":
      return event.card && event.seat === view.seat ? say("draw", { card: cardName(event.card) }) : null;
    case "call":
      if (event.helper === null) return say("call.alone");
      return event.passed_over.length ? say("call.past", about(event.passed_over, names)) : say("call");
    case "give":
      return event.card ? say("give.seen", { card: cardName(event.card) }) : say("give");
    case "round_end":
      return say("score", about(event.scorers, names));
    default:
      return ["no", "pass", "sorry", "full_row", "reshuffle"].includes(event.type) ? say(event.type) : null;
  }
}

/**
 * @param {HelpView} before
 * @param {HelpView} after
 * @param {string[]} names
 */
export function interlude(before, after, names) {
  const index = after.history.findLastIndex(({ type }) => type === "round_end");
  if (index < before.history.length) return null;
  const ending = after.history[index];
  const view = { ...before, actor: null, scores: after.scores, history: after.history.slice(0, index + 1) };
  return { view, panel: { title: t("help.roundOver", { number: before.round }), body: [whyItEnded(ending, names)] } };
}

/**
 * @param {HelpView} view
 * @param {string[]} names
 */
export function result(view, names) {
  const ending = /** @type {GameEvent} */ (view.history.findLast(({ type }) => type === "round_end"));
  const ranking = range(names.length).sort((a, b) => view.scores[b] - view.scores[a]);
  const rows = ranking.map((seat) =>
    html(
      "tr",
      { class: view.winners.includes(seat) && "winner" },
      html("th", { scope: "row" }, names[seat]),
      html("td", { class: "number" }, t("points", { count: view.scores[seat] })),
    ),
  );
  return [whyItEnded(ending, names), html("table", {}, rows)];
}

/**
 * @param {GameEvent} ending
 * @param {string[]} names
 */
function whyItEnded({ seat, helper, scorers }, names) {
  const why = t(helper === null ? "help.ended.alone" : "help.ended.sorry", {
    caller: names[seat],
    helper: names[helper],
  });
  return html("p", {}, `${why} `, html("strong", {}, t("help.log.score", about(scorers, names))));
}
