/** The front page: the games to continue, a new table, and the finished games. */

import { GAMES } from "../games.js";
import { api, wordsFor } from "../shared/api.js";
import { openSettings } from "../shared/dialogs.js";
import { html, keepingFocus } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { recall, remember } from "../shared/storage.js";
import { t } from "../shared/texts.js";
import { newTableForm } from "./new-table.js";
import { replayFile } from "./replay.js";
import { tableLists } from "./table-lists.js";

/** @import { Offered } from "../shared/types.js" */

const REFRESH = 20_000;

/** @type {import("../shared/types.js").Screen} */
export async function front(root, [wanted], signal) {
  const [{ games, bots }, lists] = await Promise.all([api.catalogue(), tableLists()]);
  if (signal.aborted) return;
  const offered = games.filter(({ name }) => name in GAMES);
  const first = offered.find(({ name }) => name === (wanted ?? recall("game", ""))) ?? offered[0];
  const form = html("div", {}, newTableForm(first, bots));
  const choose = (/** @type {Offered} */ game) => {
    remember("game", game.name);
    form.replaceChildren(newTableForm(game, bots));
  };
  const tiles = offered.map((game) => tile(game, game === first, choose));
  const [unfinished, finished] = [html("div"), html("div", { class: "list" })];
  /** @param {typeof lists} latest */
  const list = (latest) => {
    unfinished.replaceChildren(latest.unfinished ?? "");
    finished.replaceChildren(latest.finished ?? "");
    document.title = `${unfinished.querySelector(".your-turn") ? `● ${t("yourTurn")} – ` : ""}Spieltisch`;
  };
  // Friends move while this page is open. If the server is away, the lists stay as they are.
  const refresh = () =>
    tableLists().then((latest) => signal.aborted || keepingFocus(root, () => list(latest)), wordsFor);
  const refreshing = setInterval(refresh, REFRESH);
  signal.addEventListener("abort", () => clearInterval(refreshing));
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  list(lists);
  root.replaceChildren(
    html(
      "main",
      { class: "front" },
      html(
        "header",
        {},
        html("img", { src: "web/icon.svg", alt: "", width: 44, height: 44 }),
        html("h1", {}, "Spieltisch"),
        iconButton("settings", t("settings"), openSettings),
      ),
      html("section", { class: "unfinished" }, html("h2", {}, t("front.continue")), unfinished),
      html(
        "section",
        {},
        html("h2", { id: "new-game" }, t("front.new")),
        html("div", { class: "tiles", role: "radiogroup", "aria-labelledby": "new-game" }, tiles),
        form,
      ),
      html("section", { class: "finished" }, html("h2", {}, t("front.replays")), finished, fileOpener()),
      html(
        "footer",
        { class: "soft" },
        offered.map(({ name }) => `${t(`${name}.credit`)} `),
        t("front.unofficial"),
      ),
    ),
  );
}

/**
 * @param {Offered} game
 * @param {boolean} checked
 * @param {(game: Offered) => void} choose
 */
function tile(game, checked, choose) {
  const { name } = game;
  return html(
    "label",
    { class: `tile ${name}` },
    html("input", { type: "radio", name: "game", value: name, checked, onchange: () => choose(game) }),
    GAMES[name].emblem(),
    html("strong", {}, t(`${name}.title`)),
    html("span", { class: "soft" }, t(`${name}.blurb`)),
  );
}

function fileOpener() {
  const problem = html("p", { class: "alarm", role: "alert" });
  const input = html("input", { type: "file", class: "unseen", accept: ".json,application/json" });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    await replayFile(file).catch((error) => {
      problem.textContent = `${file.name}: ${wordsFor(error)}`;
    });
    input.value = "";
  });
  return [html("label", { class: "button file" }, input, t("front.openRecord")), problem];
}
