/** The sheets that open over any screen: settings, rules and the log. */

import { html, keepingFocus, select } from "./dom.js";
import { iconButton } from "./icons.js";
import { changeSetting, SPEEDS, settings } from "./settings.js";
import { LANGUAGES, t } from "./texts.js";

/** @import { Panel, RulesSection } from "./types.js" */

/** @param {(refill: () => void) => Panel} content */
export function openDialog(content) {
  const dialog = html("dialog", { "aria-labelledby": "dialog-title", onclose });
  const opener = document.activeElement?.getAttribute("data-key");
  function onclose() {
    dialog.remove();
    // A change of language has replaced the button that the browser would go back to.
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${opener}"]`))?.focus();
  }
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  function fill() {
    const { title, body } = content(() => keepingFocus(dialog, fill));
    dialog.replaceChildren(
      html(
        "header",
        {},
        html("h2", { id: "dialog-title" }, title),
        iconButton("close", t("close"), () => dialog.close()),
      ),
      html("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": title }, body),
    );
  }
  fill();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function openSettings() {
  openDialog((refill) => {
    /** @type {(name: "language" | "theme" | "speed", choices: [string, string][]) => HTMLElement} */
    const choice = (name, choices) => {
      const change = (/** @type {string} */ value) => changeSetting(name, value).then(refill);
      return html(
        "label",
        { class: "setting" },
        t(`settings.${name}`),
        select(choices, settings[name], change, { "data-key": name }),
      );
    };
    /** @type {(name: "sound" | "playForced") => HTMLElement} */
    const toggle = (name) => {
      const onchange = () => changeSetting(name, !settings[name]);
      return html(
        "label",
        { class: "setting" },
        t(`settings.${name}`),
        html("input", { type: "checkbox", "data-key": name, checked: settings[name], onchange }),
      );
    };
    const body = [
      choice("language", Object.entries(LANGUAGES)),
      choice(
        "theme",
        ["auto", "light", "dark"].map((theme) => [theme, t(`settings.theme.${theme}`)]),
      ),
      choice(
        "speed",
        Object.keys(SPEEDS).map((speed) => [speed, t(`settings.speed.${speed}`)]),
      ),
      toggle("sound"),
      toggle("playForced"),
    ];
    return { title: t("settings"), body };
  });
}

/**
 * @param {string} game
 * @param {RulesSection[]} sections
 */
export function openRules(game, sections) {
  /** @param {string} source */
  const tag = (source) => html("span", { class: `source source-${source}` }, t(`rules.source.${source}`));
  const body = sections.map(({ title, figure, rules }) => {
    const items = rules.map(({ text, source }) => html("li", {}, text, source !== "D" && [" ", tag(source)]));
    return html("section", { class: `rules ${game}` }, html("h3", {}, title), figure, html("ul", {}, items));
  });
  const legend = ["P", "A", "O"].map((source) => html("li", {}, tag(source), " ", t(`rules.means.${source}`)));
  const sources = html(
    "section",
    { class: "rules" },
    html("h3", {}, t("rules.sources")),
    html("p", {}, t(`${game}.credit`), " ", t("rules.means.D")),
    html("ul", {}, legend),
  );
  openDialog(() => ({ title: t("rules.of", { game: t(`${game}.title`) }), body: [...body, sources] }));
}
