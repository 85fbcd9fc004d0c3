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
  const again = button({ key: "again", label: t("tryAgain"), press: () => location.reload() });
  root.replaceChildren(
    html(
      "main",
      { class: "front" },
      html("h1", {}, "Spieltisch"),
      html("p", { class: "alarm", role: "alert" }, known ? error.message : t("error.page")),
      html("div", { class: "buttons" }, html("a", { class: "button primary", href: "#/" }, t("home")), again),
    ),
  );
}

/**
 * The words for a request that failed. Any other error is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function wordsFor(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}
