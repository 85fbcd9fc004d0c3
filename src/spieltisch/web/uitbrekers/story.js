/** De Uitbrekers in words: the log, and the bets turned up after a race. */

import { html } from "../shared/dom.js";
import { listed, t } from "../shared/texts.js";
import { colourName, inlineToken } from "./art.js";
import { HOP } from "./discs.js";

/** @import { GameEvent } from "../shared/types.js" */
/** @import { Boats, UitbrekersView } from "./types.js" */

/** @type {Record<string, {rest: number, sound?: string}>} */
const BEATS = {
  lead: { rest: 1100 },
  roll: { rest: 1100, sound: "rattle" },
  board: { rest: 1900, sound: "up" },
  race_end: { rest: 2300 },
};

/** @param {GameEvent} event */
export function beat({ type, from, to }) {
  if (type !== "move" && type !== "back") return BEATS[type] ?? { rest: 0 };
  return { rest: HOP * (Math.abs(to - from) + 1) + 150, sound: type === "move" ? "tap" : "down" };
}

/** @param {Boats} bet */
export function betInWords(bet) {
  return bet
    .map((crew, boat) => `${t("uitbrekers.boat", { boat: boat + 1 })}: ${listed(crew.map(colourName))}`)
    .join("; ");
}

/**
 * @param {GameEvent} event
 * @param {string[]} names
 * @param {UitbrekersView} view
 */
export function tell(event, names, view) {
  const { type, seat, disc, to, covers } = event;
  /** @type {(key: string, values?: Record<string, string | number | undefined>) => string} */
  const say = (key, values) =>
    t(`uitbrekers.log.${key}`, { name: names[seat], colour: disc && colourName(disc), ...values });
  switch (type) {
    case "race":
      return view.options.races > 1
        ? t("uitbrekers.raceOf", { number: event.number, races: view.options.races })
        : null;
    case "bet":
      return event.bet ? say("bet.seen", { bet: betInWords(event.bet) }) : say("bet");
    case "take": {
      const first = view.history.indexOf(event) + 1;
      const rolls = view.history.slice(first, first + event.dice.length);
      return rolls.length
        ? say("roll", { rolls: listed(rolls.map(({ die, pips }) => `${colourName(die)} ${pips}`)) })
        : null;
    }
    case "move":
    case "back":
      if (to === view.options.path_length) return null;
      return say(to ? `${type}${covers ? ".onto" : ""}` : "cell", {
        field: to,
        covers: covers ? colourName(covers) : "",
      });
    case "board":
      return say("board", { boat: event.boat });
    case "lapse":
      return say("lapse", { dice: listed(event.dice.map(colourName)), count: event.dice.length });
    case "race_end":
      return say(event.by_white_die ? "end.white" : "end");
    case "reveal":
      return say("reveal", { count: event.points });
    default:
      return type === "lead" ? say("lead") : null;
  }
}

/**
 * @param {UitbrekersView} before
 * @param {UitbrekersView} after
 * @param {string[]} names
 */
export function interlude(before, after, names) {
  if (after.race === before.race) return null;
  const history = after.history.slice(
    0,
    after.history.findLastIndex(({ type }) => type === "race"),
  );
  const boats = history.findLast(({ type }) => type === "race_end")?.boats;
  const view = {
    ...before,
    history,
    boats,
    actor: null,
    player: null,
    scores: after.scores,
    prison: [],
    path: [],
    dice: [],
    moves: [],
  };
  return { view, panel: { title: t("uitbrekers.raceOver", { number: before.race }), body: result(view, names) } };
}

/**
 * Every bet of the last race, beside how the boats were filled.
 * @param {UitbrekersView} view
 * @param {string[]} names
 */
export function result(view, names) {
  const end = view.history.findLastIndex(({ type }) => type === "race_end");
  /** @type {Boats} */
  const outcome = view.history[end].boats;
  const several = view.options.races > 1;
  /** @type {(boats: Boats) => HTMLElement[]} */
  const crews = (boats) =>
    boats.map((crew, boat) =>
      html(
        "td",
        {},
        crew.map((disc) => {
          const kind = boats === outcome ? "plain" : outcome[boat].includes(disc) ? "right" : "wrong";
          return inlineToken(
            disc,
            kind === "plain" ? colourName(disc) : t(`uitbrekers.bet.${kind}`, { colour: colourName(disc) }),
            kind,
          );
        }),
      ),
    );
  const reveals = view.history
    .slice(end + 1, end + 1 + names.length)
    .sort((a, b) => view.scores[b.seat] - view.scores[a.seat]);
  const rows = reveals.map(({ seat, bet, points }) =>
    html(
      "tr",
      { class: view.winners.includes(seat) && "winner" },
      html("th", { scope: "row" }, names[seat]),
      crews(bet),
      html("td", { class: "number" }, several ? `+${points} = ${view.scores[seat]}` : String(points)),
    ),
  );
  const worth = view.options.boat_values.map((/** @type {number} */ value) =>
    html("th", { scope: "col" }, html("span", { class: "worth" }, String(value))),
  );
  const head = html("tr", {}, html("th", { scope: "col" }, t("uitbrekers.result.worth")), worth, html("td"));
  const boats = html("tr", {}, html("th", { scope: "row" }, t("uitbrekers.result.boats")), crews(outcome), html("td"));
  const byWhite = view.history[end].by_white_die ? [html("p", {}, t("uitbrekers.log.end.white"))] : [];
  return [...byWhite, html("table", { class: "bets" }, head, boats, rows)];
}
