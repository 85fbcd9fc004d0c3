/** A seat in a list: who has it, and whether they are there. */

import { html } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/**
 * @param {import("../shared/types.js").Snapshot} snapshot
 * @param {number} number
 * @param {{mine: boolean, here: boolean}} facts
 * @param {import("../shared/dom.js").Child} control
 */
export function seatRow({ seats, games, wins, has_started }, number, { mine, here }, control) {
  const { name, bot, open, host, stand_in } = seats[number];
  const person = !bot && !open;
  const remarks = [
    mine && t("people.you"),
    host && !has_started && t("people.host"),
    bot && t(`sitter.${bot}`),
    person && t(here ? "people.here" : "people.away"),
    stand_in && t("people.standIn"),
    games > 0 && t("people.wins", { count: wins[number] }),
  ];
  return html(
    "li",
    { class: open ? "open" : !person ? "bot" : here ? "here" : "away" },
    html(
      "div",
      {},
      html("strong", {}, html("bdi", {}, open ? t("lobby.open") : name)),
      html("span", { class: "soft" }, remarks.filter(Boolean).join(" · ")),
    ),
    control,
  );
}
