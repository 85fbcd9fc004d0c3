/** The fields that matter only where several people play. */

import { html, select } from "../shared/dom.js";
import { duration, t } from "../shared/texts.js";

const LONGEST_NAME = 40;
const TURN_SECONDS = [60, 180, 600, 86_400, 3 * 86_400];

/** @param {import("../shared/dom.js").Attributes} attributes */
export function nameField(attributes) {
  return html("input", { maxlength: LONGEST_NAME, autocomplete: "nickname", dir: "auto", ...attributes });
}

/** @param {{turn_seconds: number | null, hints: boolean}} terms The fields change it. */
export function termsFields(terms) {
  /** @type {[string, string][]} */
  const times = TURN_SECONDS.map((seconds) => [String(seconds), duration(seconds)]);
  const limit = (/** @type {string} */ seconds) => Object.assign(terms, { turn_seconds: Number(seconds) || null });
  const timer = select([["", t("form.noTimer")], ...times], String(terms.turn_seconds), limit, { name: "timer" });
  const allow = () => Object.assign(terms, { hints: hints.checked });
  const hints = html("input", { type: "checkbox", name: "hints", checked: terms.hints, oninput: allow });
  return {
    timer: html("label", { class: "setting" }, t("form.timer"), timer),
    hints: html("label", { class: "setting" }, t("form.hints"), hints),
  };
}
