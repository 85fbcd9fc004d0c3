/** The form for a new table: who sits where, and the house rules. It remembers the last choice for each game. */

import { nameField, termsFields } from "../company/fields.js";
import { GAMES } from "../games.js";
import { wordsFor } from "../shared/api.js";
import { openRules } from "../shared/dialogs.js";
import { button, html, range, select } from "../shared/dom.js";
import { openTable } from "../shared/my-tables.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/texts.js";
import { optionField } from "./option-fields.js";

/** @import { Offered, Option, Options } from "../shared/types.js" */
/** @typedef {{who: string, name: string}} Sitter `who` is a bot's level, `PERSON` or `FRIEND`. */

const PERSON = "person";
const FRIEND = "friend";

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
  const terms = recall("terms", { turn_seconds: /** @type {number | null} */ (null), hints: false });
  const seated = () => sitters.slice(0, options.players);
  const invites = () => seated().some(({ who }) => who === FRIEND);
  const save = () => {
    remember("terms", terms);
    remember(`options.${game}`, options);
    remember("sitters", sitters);
    drawCompany();
  };

  const seats = html("ol", { class: "seats" });
  const fields = html("div", { class: "options" });
  const problem = html("p", { class: "alarm", role: "alert" });
  const drawSeats = () => seats.replaceChildren(...seated().map((sitter, seat) => seatRow(sitter, seat, bots)));
  const { timer, hints } = termsFields(terms);
  const company = button({ key: "company", label: "", press: swapBotsAndFriends });
  function drawCompany() {
    start.textContent = t(invites() ? "form.invite" : "form.start", { game: t(`${game}.title`) });
    company.textContent = t(invites() ? "form.withBots" : "form.withFriends");
    timer.hidden = !invites();
    hints.hidden = seated().filter(({ who }) => !bots.includes(who)).length < 2;
  }
  function swapBotsAndFriends() {
    const who = invites() ? bots[0] : FRIEND;
    for (const sitter of sitters) if (sitter.who !== PERSON) sitter.who = who;
    drawSeats();
    save();
    if (who === FRIEND) seats.querySelector("input")?.focus();
  }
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
  const start = html("button", { class: "primary", "data-key": "start" });

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const fault = form.querySelector("[data-fault]");
    if (fault instanceof HTMLInputElement) {
      details.open = true;
      fault.focus();
    } else if (!seated().some(({ who }) => who === PERSON)) {
      problem.textContent = t("form.needsPerson");
    } else {
      start.disabled = true;
      const wanted = seated().map(({ who, name }, seat) =>
        who === PERSON ? { name: name.trim() || defaultName(seat) } : who === FRIEND ? {} : { bot: who },
      );
      const agreed = { turn_seconds: invites() ? terms.turn_seconds : null, hints: !hints.hidden && terms.hints };
      await openTable({ game, options, seats: wanted, ...agreed }).catch((error) => {
        problem.textContent = wordsFor(error);
        start.disabled = false;
      });
    }
  }

  drawSeats();
  drawFields();
  drawCompany();
  const form = html(
    "form",
    { class: "new-table", novalidate: true, onsubmit, onchange: save },
    html(
      "div",
      { class: "buttons begin" },
      start,
      company,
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
    timer,
    hints,
    details,
  );
  return form;
}

/** @param {number} seat */
function defaultName(seat) {
  return t("form.player", { number: seat + 1 });
}

/**
 * @param {Sitter} sitter
 * @param {number} seat
 * @param {string[]} bots
 */
function seatRow(sitter, seat, bots) {
  const name = nameField({
    value: sitter.name,
    placeholder: defaultName(seat),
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
  const choices = [PERSON, FRIEND, ...bots].map((who) => [who, t(`sitter.${who}`)]);
  return html(
    "li",
    {},
    select(choices, sitter.who, seatThis, { "aria-label": t("form.seat", { number: seat + 1 }) }),
    beside,
  );
}
