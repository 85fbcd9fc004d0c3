/** What stands in place of a screen that cannot be shown. */

import { Refused } from "../shared/api.js";
import { button, html } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function trouble(root, error) {
  const known = error instanceof Refused;
  if (!known) reportError(error);
  tell(root, known ? error.message : t("error.page"));
}

/**
 * @param {HTMLElement} root
 * @param {string} words
 * @param {string | null} [route] Where to try again, if not here.
 */
export function tell(root, words, route) {
  const press = () => (route ? location.replace(route) : location.reload());
  const again = button({ key: "again", label: t("tryAgain"), press });
  root.replaceChildren(
    html(
      "main",
      { class: "front" },
      html("h1", {}, "Spieltisch"),
      html("p", { class: "alarm", role: "alert" }, words),
      html("div", { class: "buttons" }, html("a", { class: "button primary", href: "#/" }, t("home")), again),
    ),
  );
}
