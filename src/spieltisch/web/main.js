/** Shows the screen that the address asks for. */

import { join, seat } from "./company/arriving.js";
import { GAMES } from "./games.js";
import { front } from "./screens/front.js";
import { guide } from "./screens/guide.js";
import { replay, review } from "./screens/replay.js";
import { table } from "./screens/table.js";
import { trouble } from "./screens/trouble.js";
import { Refused } from "./shared/api.js";
import { html } from "./shared/dom.js";
import { onSettingChanged, settings } from "./shared/settings.js";
import { loadTexts } from "./shared/texts.js";

/** @type {Record<string, import("./shared/types.js").Screen>} */
const SCREENS = { table, replay, review, guide, join, seat };

const RETRY = 3000;

let leaving = new AbortController();

async function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [name = "", ...path] = location.hash.replace(/^#\/?/, "").split("/");
  // Each screen gets a root of its own, so one that answers late cannot draw over its successor.
  const root = html("div");
  document.getElementById("screen")?.replaceChildren(root);
  try {
    await (Object.hasOwn(SCREENS, name) ? SCREENS[name] : front)(root, path, signal);
  } catch (error) {
    if (signal.aborted) return;
    trouble(root, error);
    if (error instanceof Refused && error.isPassing) setTimeout(() => signal.aborted || show(), RETRY);
  }
}

async function speak() {
  await loadTexts(settings.language, Object.keys(GAMES));
  show();
}

function paint() {
  document.documentElement.dataset.theme = settings.theme;
}

for (const name of Object.keys(GAMES)) {
  document.head.append(html("link", { rel: "stylesheet", href: `web/${name}/style.css` }));
}
// The page moves the focus by itself, which only those at a keyboard want to see.
addEventListener("keydown", () => document.body.classList.remove("pointing"), true);
addEventListener("pointerdown", () => document.body.classList.add("pointing"), true);
document.body.classList.add("pointing");
onSettingChanged("theme", paint);
onSettingChanged("language", speak);
paint();
await speak();
addEventListener("hashchange", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  show();
});
