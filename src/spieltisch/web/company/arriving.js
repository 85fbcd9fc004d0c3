/** Where a link leads: an invite to a free seat, a private link to one's own. */

import { GAMES } from "../games.js";
import { api, isRefusal, NO_SEAT, NOT_NOW, Refused, wordsFor } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { keepSeats, myTable } from "../shared/my-tables.js";
import { recall, remember } from "../shared/storage.js";
import { listed, t } from "../shared/texts.js";
import { nameField } from "./fields.js";
import { termsInWords, waitingRoom } from "./lobby.js";

/** @import { Screen } from "../shared/types.js" */

/** @type {Screen} */
export async function seat(_root, [id = "", token = "", invite]) {
  await keepSeat(id, token, invite);
  goTo(id);
}

/** @type {Screen} */
export async function join(root, [id = "", invite = ""], signal) {
  // The token is made and saved before it is sent, so no second tap or lost answer can take a second seat.
  const pending = recall("joining", { id: "", token: "" });
  const token = pending.id === id ? pending.token : newToken();
  if (pending.id === id) await keepSeat(id, token, invite).catch(wordsFor);
  const snapshot = await api.glance(id);
  if (signal.aborted) return;
  if (myTable(id)) return goTo(id);

  const names = snapshot.seats.filter(({ open }) => !open).map((other) => other.name);
  const name = nameField({ value: recall("name", ""), "data-key": "name" });
  const problem = html("p", { class: "alarm", role: "alert" }, snapshot.has_started && t("join.full"));
  const sit = html("button", { class: "primary", "data-key": "sit" }, t("join.sit"));
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const chosen = name.value.trim();
    const { seats } = await api.glance(id).catch(() => snapshot);
    const taken = recall("joining", pending).id !== id && seats.some((other) => other.name === chosen);
    problem.textContent = !chosen ? t("join.needsName") : taken ? t("join.nameTaken") : "";
    if (problem.textContent) return name.focus();
    remember("name", chosen);
    remember("joining", { id, token });
    try {
      await api.join(id, { invite, name: chosen, token });
      await keepSeat(id, token, invite);
      goTo(id);
    } catch (error) {
      if (error instanceof Refused && !error.isPassing) remember("joining", null);
      const explained = isRefusal(error, NOT_NOW) ? t("join.full") : isRefusal(error, NO_SEAT) && t("join.wrongInvite");
      problem.textContent = explained || wordsFor(error);
    }
  }
  const form = html(
    "form",
    { class: `new-table invitation ${snapshot.game}`, onsubmit },
    GAMES[snapshot.game].emblem(),
    html("h2", {}, t("join.title", { game: t(`${snapshot.game}.title`) })),
    html("p", {}, names.length > 0 && t("join.company", { names: listed(names) }), " ", termsInWords(snapshot)),
    !snapshot.has_started && html("label", {}, t("join.name"), name),
    problem,
    html(
      "div",
      { class: "buttons begin" },
      !snapshot.has_started && sit,
      html("a", { class: "button", href: `#/table/${id}` }, t("join.watch")),
    ),
  );
  root.replaceChildren(waitingRoom(snapshot, form));
  name.focus();
}

/**
 * @param {string} id
 * @param {string} token
 * @param {string} [invite]
 */
async function keepSeat(id, token, invite) {
  const { seats, seat: mine, version } = await api.glance(id, token);
  const tokens = seats.map((_, number) => (number === mine ? token : null));
  if (mine !== null) keepSeats(id, tokens, { shown: version, ...(invite && { invite }) });
}

/**
 * Takes the link's secret out of the address bar and the history.
 * @param {string} id
 */
function goTo(id) {
  location.replace(`#/table/${id}`);
}

function newToken() {
  return [...crypto.getRandomValues(new Uint8Array(18))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
