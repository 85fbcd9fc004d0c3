/** The form for a new table: who sits where, and the house rules. It remembers the last choice for each game. */

import { GAMES } from "../games.js";
import { openRules } from "../shared/dialogs.js";
import { button, html, range, select } from "../shared/dom.js";
import { openTable } from "../shared/my-tables.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/texts.js";
import { optionField } from "./option-fields.js";
import { wordsFor } from "./trouble.js";

/** @import { Offered, Option, Options } from "../shared/types.js" */
/** @typedef {{who: string, name: string}} Sitter `who` is a bot's level, or `PERSON`. */

const PERSON = "person";
const LONGEST_NAME = 40;

/**
 * @param {Offered} game
 * @param {string[]} bots
 */
export function newTableForm({ name: game, options: known }, bots) {
  const players = /** @type {Option} */ (known.find(({ name }) => name === "players"));
  const houseRules = known.filter((option) => option !== players);
  const defaults = Object.fromEntries(known.map((option) => [option.name, option.default]));
  /** @type {Options} */
  const options = { ...defaults, ...recall(`options.${game}`, {}) };
  /** @type {Sitter[]} */
  const remembered = recall("sitters", []);
  const sitters = range(Math.max(players.high, remembered.length)).map(
    (seat) => remembered[seat] ?? { who: seat ? bots[0] : PERSON, name: "" },
  );
  const save = () => {
    remember(`options.${game}`, options);
    remember("sitters", sitters);
  };

  const seats = html("ol", { class: "seats" });
  const fields = html("div", { class: "options" });
  const problem = html("p", { class: "alarm", role: "alert" });
  const drawSeats = () =>
    seats.replaceChildren(...sitters.slice(0, options.players).map((sitter, seat) => seatRow(sitter, seat, bots)));
  const drawFields = () => fields.replaceChildren(...houseRules.map((option) => optionField(game, option, options)));
  const reset = () => {
    Object.assign(options, defaults, { players: options.players });
    drawFields();
    save();
  };
  const changed = houseRules.some((option) => String(options[option.name]) !== String(option.default));
  const details = html(
    "details",
    { open: changed },
    html("summary", {}, t("form.houseRules")),
    fields,
    button({ key: "reset", label: t("form.reset"), press: reset }),
  );
  const counts = range(players.high - players.low + 1).map((index) => {
    const count = players.low + index;
    const onchange = () => {
      options.players = count;
      drawSeats();
    };
    return html(
      "label",
      {},
      html("input", { type: "radio", name: "players", checked: count === options.players, onchange }),
      String(count),
    );
  });
  const start = html(
    "button",
    { class: "primary", "data-key": "start" },
    t("form.start", { game: t(`${game}.title`) }),
  );

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const seated = sitters.slice(0, options.players);
    const fault = form.querySelector("[data-fault]");
    if (fault instanceof HTMLInputElement) {
      details.open = true;
      fault.focus();
    } else if (!seated.some(({ who }) => who === PERSON)) {
      problem.textContent = t("form.needsPerson");
    } else {
      start.disabled = true;
      const wanted = seated.map(({ who, name }, seat) =>
        who === PERSON ? { name: name.trim() || standInName(seat) } : { bot: who },
      );
      await openTable({ game, options, seats: wanted }).catch((error) => {
        problem.textContent = wordsFor(error);
        start.disabled = false;
      });
    }
  }

  drawSeats();
  drawFields();
  const form = html(
    "form",
    { class: "new-table", novalidate: true, onsubmit, onchange: save },
    html(
      "div",
      { class: "buttons begin" },
      start,
      html("a", { class: "button", href: `#/guide/${game}` }, t("guide")),
      button({ key: "rules", label: t("rules"), press: () => openRules(game, GAMES[game].rules(options)) }),
    ),
    problem,
    html(
      "div",
      { class: "counts", role: "radiogroup", "aria-label": t("form.players") },
      html("span", {}, t("form.players")),
      counts,
    ),
    seats,
    details,
  );
  return form;
}

/** @param {number} seat */
function standInName(seat) {
  return t("form.player", { number: seat + 1 });
}

/**
 * @param {Sitter} sitter
 * @param {number} seat
 * @param {string[]} bots
 */
function seatRow(sitter, seat, bots) {
  const name = html("input", {
    value: sitter.name,
    placeholder: standInName(seat),
    maxlength: LONGEST_NAME,
    "aria-label": t("form.name", { number: seat + 1 }),
    oninput: () => {
      sitter.name = name.value;
    },
  });
  const beside = html("div");
  /** @param {string} who */
  const seatThis = (who) => {
    sitter.who = who;
    beside.replaceChildren(who === PERSON ? name : html("span", { class: "soft" }, t(`sitter.${who}.about`)));
  };
  seatThis(sitter.who);
  /** @type {[string, string][]} */
  const choices = [PERSON, ...bots].map((who) => [who, t(`sitter.${who}`)]);
  return html(
    "li",
    {},
    select(choices, sitter.who, seatThis, { "aria-label": t("form.seat", { number: seat + 1 }) }),
    beside,
  );
}
