/** The front page's lists of this browser's tables. */

import { api, isRefusal, NO_SEAT, UNKNOWN } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { carryOver, forgetTable, myTable, myTables } from "../shared/my-tables.js";
import { about, dated, t } from "../shared/texts.js";
import { awaitedHere } from "./devices.js";

/** @import { MyTable } from "../shared/my-tables.js" */
/** @import { Snapshot } from "../shared/types.js" */

/** @returns {Promise<{unfinished: HTMLElement | null, finished: HTMLElement | null}>} */
export async function tableLists() {
  const looks = await Promise.all(myTables().map(look));
  const found = looks.filter((table) => table !== null);
  for (const { mine, snapshot } of found) {
    if (snapshot.rematch && !mine.carriedOver && myTable(mine.id)) {
      carryOver(mine, snapshot.rematch);
      return tableLists();
    }
  }
  /** @param {boolean} over */
  const list = (over) => {
    const items = found.filter(({ snapshot }) => snapshot.is_over === over).map(item);
    return items.length ? html("ul", { class: "tables" }, items) : null;
  };
  return { unfinished: list(false), finished: list(true) };
}

/**
 * A table or seat that this server does not know is left out but not forgotten: it may be in another database.
 * @param {MyTable} mine
 */
async function look(mine) {
  try {
    return { mine, snapshot: await api.glance(mine.id, mine.tokens.find(Boolean)) };
  } catch (error) {
    if (isRefusal(error, UNKNOWN) || isRefusal(error, NO_SEAT)) return null;
    throw error;
  }
}

/** @param {{mine: MyTable, snapshot: Snapshot}} table */
function item({ mine, snapshot }) {
  const names = snapshot.seats.map((seat) => seat.name);
  const title = t(`${snapshot.game}.title`);
  const myTurn = awaitedHere(snapshot, mine.tokens) !== undefined;
  const open = snapshot.seats.filter((seat) => seat.open).length;
  const scores = names.map((name, seat) => t("front.score", { name, score: snapshot.view.scores[seat] })).join(", ");
  const progress = open ? t("lobby.waiting", { count: open }) : scores;
  const summary = snapshot.is_over ? t("result.winners", about(snapshot.view.winners, names)) : progress;
  const link = html(
    "a",
    { href: `#/table/${mine.id}`, "data-key": mine.id },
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
