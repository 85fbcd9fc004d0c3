/** The end of a game at a live table: the result, the group's tally, and what to do next. */

import { api, tableAddress, wordsFor } from "../shared/api.js";
import { button, html } from "../shared/dom.js";
import { carryOver, myTable } from "../shared/my-tables.js";
import { t } from "../shared/texts.js";

/** @import { Snapshot } from "../shared/types.js" */
/** @import { Stage } from "../stage/stage.js" */

/**
 * @param {Snapshot} snapshot
 * @param {Stage} stage
 */
export function showResult(snapshot, stage) {
  const { id, seats, games, wins } = snapshot;
  const list = seats.map(({ name }, seat) => t("front.score", { name, score: wins[seat] })).join(", ");
  const mine = myTable(id)?.tokens.findIndex(Boolean) ?? 0;
  const onward = [
    ...rematch(snapshot, stage),
    html("a", { class: "button", href: `#/review/${id}/0/${mine}` }, t("review")),
    html("a", { class: "button", href: `#/replay/${id}` }, t("replay")),
    html("a", { class: "button", href: `${tableAddress(id)}/record`, download: true }, t("result.download")),
  ];
  stage.result(onward, games > 1 ? t("result.tally", { count: games, list }) : undefined);
}

/**
 * @param {Snapshot} snapshot
 * @param {Stage} stage
 */
function rematch({ id, rematch: next }, stage) {
  const mine = myTable(id);
  const token = mine?.tokens.find(Boolean);
  if (!mine || !token)
    return next ? [html("a", { class: "button primary", href: `#/table/${next}` }, t("result.watchRematch"))] : [];
  const press = async () => {
    try {
      const opened = await api.rematch(id, token);
      carryOver(mine, opened.id);
      location.hash = `#/table/${opened.id}`;
    } catch (error) {
      stage.hint(wordsFor(error));
    }
  };
  return [button({ key: "again", label: t(next ? "result.rematch" : "result.again"), press, primary: true })];
}
