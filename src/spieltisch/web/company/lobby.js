/** A table before its game: the seats fill up, and the invite is there to pass on. */

import { GAMES } from "../games.js";
import { api, NO_SEAT, UNKNOWN, wordsFor } from "../shared/api.js";
import { openRules, openSettings } from "../shared/dialogs.js";
import { button, html, keepingFocus, select } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { forgetSeat, myTable } from "../shared/my-tables.js";
import { follow } from "../shared/socket.js";
import { duration, t } from "../shared/texts.js";
import { linkCard, seatLinkButtons } from "./links.js";
import { seatRow } from "./seat-row.js";

/** @import { Company, Snapshot } from "../shared/types.js" */

/**
 * Shows the lobby until the game starts.
 * @param {HTMLElement} root
 * @param {Snapshot} snapshot
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export async function lobby(root, snapshot, signal) {
  const { id } = snapshot;
  const { bots } = await api.catalogue();
  const mine = myTable(id);
  const tokens = mine?.tokens.filter((each) => each !== null) ?? [];
  const hostsSeat = snapshot.seats.findIndex(({ host }, number) => host && mine?.tokens[number]);
  const isHost = hostsSeat >= 0;
  const token = mine?.tokens[hostsSeat] ?? tokens[0] ?? "";
  /** @type {Company | null} */
  let company = null;
  const heading = html("h2", { "aria-live": "polite" });
  const seats = html("ol", { class: "company" });
  const problem = html("p", { class: "alarm", role: "alert" });
  const complain = (/** @type {unknown} */ error) => problem.replaceChildren(wordsFor(error));
  const fillUp = async () => {
    if (!isHost && !confirm(t("lobby.reallyFill"))) return;
    for (const [number, { open }] of snapshot.seats.entries()) if (open) await api.fillSeat(id, token, number, bots[0]);
  };
  const fill = button({ key: "fill-up", label: t("lobby.fill"), press: () => fillUp().catch(complain) });
  const done = new AbortController();

  /** @param {number} number */
  async function leave(number) {
    await api.clearSeat(snapshot, mine?.tokens[number] ?? token, number);
    forgetSeat(id, number);
    location.assign("#/");
  }

  /** @param {number} number */
  function control(number) {
    const { name, open, host } = snapshot.seats[number];
    if (host) return null;
    if (mine?.tokens[number]) return iconButton("close", t("lobby.leave"), () => leave(number).catch(complain));
    if (!company?.may_host) return null;
    if (!open)
      return iconButton("close", t("lobby.clear", { name }), () =>
        api.clearSeat(snapshot, token, number).catch(complain),
      );
    /** @type {[string, string][]} */
    const levels = bots.map((level) => [level, t(`sitter.${level}`)]);
    const seatBot = (/** @type {string} */ level) => api.fillSeat(id, token, number, level).catch(complain);
    const names = { "aria-label": t("lobby.addBotAt", { number: number + 1 }), "data-key": `bot-${number}` };
    return select([["", t("lobby.addBot")], ...levels], "", seatBot, names);
  }

  function draw() {
    const rows = snapshot.seats.map((_, number) => {
      const facts = { mine: Boolean(mine?.tokens[number]), here: Boolean(company?.present.includes(number)) };
      const row = seatRow(snapshot, number, facts, control(number));
      const shown = seats.children[number];
      if (!shown) seats.append(row);
      else if (!shown.isEqualNode(row)) shown.replaceWith(row); // or a sign of life would close an open menu
      return row;
    });
    const words = t("lobby.waiting", { count: rows.filter((row) => row.className === "open").length });
    if (heading.textContent !== words) heading.textContent = words;
    fill.hidden = !company?.may_host;
  }

  draw();
  const invite = mine?.invite && linkCard(`join/${id}/${mine.invite}`, t("lobby.invite.about"));
  const sections = [
    invite && html("section", { class: "new-table" }, html("h2", {}, t("lobby.invite")), invite),
    html(
      "section",
      { class: "new-table" },
      heading,
      html("p", { class: "soft" }, t("lobby.starts"), " ", termsInWords(snapshot)),
      seats,
      problem,
      html("div", { class: "buttons begin" }, fill, mine ? seatLinkButtons(mine, snapshot) : []),
    ),
  ];
  root.replaceChildren(waitingRoom(snapshot, ...(isHost ? sections : sections.reverse())));
  await new Promise((start, fail) => {
    const on = {
      snapshot: (/** @type {Snapshot} */ latest) => {
        if (latest.has_started) return start(null);
        snapshot = latest;
        problem.textContent = "";
        keepingFocus(root, draw);
      },
      company: (/** @type {Company} */ latest) => {
        company = latest;
        keepingFocus(root, draw);
      },
      broken: (/** @type {import("../shared/api.js").Refused} */ error) =>
        [NO_SEAT, UNKNOWN].includes(error.status) ? fail(error) : complain(error),
    };
    follow(id, { token: token || null, also: tokens, since: null }, on, AbortSignal.any([signal, done.signal]));
  }).finally(() => done.abort());
}

/**
 * The page around an invitation or a lobby.
 * @param {Snapshot} snapshot
 * @param {import("../shared/dom.js").Child[]} content
 */
export function waitingRoom({ game, view }, ...content) {
  document.title = `${t(`${game}.title`)} – Spieltisch`;
  const header = html(
    "header",
    {},
    iconButton("home", t("home"), () => location.assign("#/")),
    html("h1", {}, t(`${game}.title`)),
    iconButton("rules", t("rules"), () => openRules(game, GAMES[game].rules(view.options))),
    iconButton("settings", t("settings"), openSettings),
  );
  return html("main", { class: "front waiting-room" }, header, content);
}

/** @param {Snapshot} snapshot */
export function termsInWords({ turn_seconds, hints }) {
  return [turn_seconds && t("lobby.timer", { time: duration(turn_seconds) }), hints && t("lobby.hints")]
    .filter(Boolean)
    .join(" ");
}
