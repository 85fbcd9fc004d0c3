/** The front page's lists of this browser's tables. */

import { api, Refused } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { forgetTable, myTables } from "../shared/my-tables.js";
import { about, dated, t } from "../shared/texts.js";

/** @import { MyTable } from "../shared/my-tables.js" */
/** @import { Snapshot } from "../shared/types.js" */

export async function tableLists() {
  const looks = await Promise.all(myTables().map(look));
  const found = looks.filter((table) => table !== null);
  /** @param {boolean} over */
  const list = (over) => {
    const items = found.filter(({ snapshot }) => snapshot.is_over === over).map(item);
    return items.length ? html("ul", { class: "tables" }, items) : null;
  };
  return { unfinished: list(false), finished: list(true) };
}

/**
 * A table that this server does not know is left out but not forgotten: it may be in another database.
 * @param {MyTable} mine
 */
async function look(mine) {
  try {
    return { mine, snapshot: await api.look(mine.id) };
  } catch (error) {
    if (error instanceof Refused && error.status === 404) return null;
    throw error;
  }
}

/** @param {{mine: MyTable, snapshot: Snapshot}} table */
function item({ mine, snapshot }) {
  const names = snapshot.seats.map((seat) => seat.name);
  const title = t(`${snapshot.game}.title`);
  const myTurn = snapshot.waiting_for.some((seat) => mine.tokens[seat]);
  const summary = snapshot.is_over
    ? t("result.winners", about(snapshot.view.winners, names))
    : names.map((name, seat) => `${name}\u00a0(${snapshot.view.scores[seat]})`).join(", ");
  const link = html(
    "a",
    { href: `#/table/${mine.id}` },
    html("strong", {}, title, myTurn && html("span", { class: "your-turn" }, t("yourTurn"))),
    html("span", { class: "soft" }, `${dated(mine.opened)} · ${summary}`),
  );
  const remove = iconButton("close", t("front.remove", { game: title }), () => {
    if (!snapshot.is_over && !confirm(t("front.reallyRemove"))) return;
    forgetTable(mine.id);
    row.remove();
  });
  const row = html("li", {}, link, remove);
  return row;
}
