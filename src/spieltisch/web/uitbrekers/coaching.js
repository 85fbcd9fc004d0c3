/** De Uitbrekers, as the coach speaks of it. */

import { html } from "../shared/dom.js";
import { listed, percent, t } from "../shared/texts.js";
import { colourName, inlineToken } from "./art.js";
import { betInWords } from "./story.js";

/**
 * @typedef {object} Tells What one race's moves gave away.
 * @property {number} race
 * @property {{disc: string, boat: number, odds: number[]}[]} discs
 * @property {{number: number, step: string, disc: string, before: number, after: number}[]} giveaways
 */

/** @type {import("../shared/types.js").Coaching<import("./types.js").UitbrekersView, import("./types.js").Draft>} */
export const coaching = {
  stepInWords,

  blanks({ disc, discs = [], seat, percent: sure = 0, ...numbers }, names) {
    const colours = listed((disc ? [disc] : discs).map(colourName));
    return { ...numbers, colours, name: names[seat], sure: percent(sure / 100) };
  },

  draftOf(step) {
    const [kind, groups] = parts(step);
    return kind === "bet"
      ? { berths: groups.flat() }
      : kind === "take"
        ? { dice: groups[0] }
        : { white: kind === "back" };
  },

  tells(/** @type {Tells[]} */ races, link) {
    const told = races.flatMap(({ race, discs, giveaways }) => [
      ...(races.length > 1 ? [html("h3", {}, t("uitbrekers.tells.race", { number: race }))] : []),
      html("table", { class: "tells" }, discs.toSorted((a, b) => a.boat - b.boat).map(guess)),
      ...giveaways.map(({ number, step, disc, before, after }) => {
        const blanks = {
          step: stepInWords(step),
          colour: colourName(disc),
          before: percent(before),
          after: percent(after),
        };
        return link(number, t("uitbrekers.tells.giveaway", blanks));
      }),
    ]);
    const heading = [html("h2", {}, t("uitbrekers.tells")), html("p", { class: "soft" }, t("uitbrekers.tells.about"))];
    return told.length ? [...heading, ...told] : [];
  },
};

/** @param {string} step */
function stepInWords(step) {
  const [kind, groups] = parts(step);
  return kind === "bet"
    ? betInWords(groups)
    : t(`uitbrekers.step.${kind}`, { colours: listed(groups[0].map(colourName)) });
}

/**
 * A step's kind, and its colours in the groups that slashes make.
 * @param {string} step
 * @returns {[string, string[][]]}
 */
function parts(step) {
  const [kind, ...rest] = step.split(" ");
  return [
    kind,
    rest
      .join(" ")
      .split(" / ")
      .map((group) => group.split(" ")),
  ];
}

/** @param {Tells["discs"][number]} told */
function guess({ disc, boat, odds }) {
  const sure = odds[boat - 1];
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, inlineToken(disc, colourName(disc), "plain")),
    html("td", {}, t("uitbrekers.boat", { boat })),
    html("td", {}, html("progress", { value: sure, "aria-hidden": "true" })),
    html("td", {}, percent(sure)),
  );
}
