/** Links to pass on, each with its QR code. Their secrets stand after the #, which a browser sends to no server. */

import { api, wordsFor } from "../shared/api.js";
import { openDialog } from "../shared/dialogs.js";
import { button, html, svg } from "../shared/dom.js";
import { t } from "../shared/texts.js";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/;
const BORDER = 3;

/**
 * @param {string} route
 * @param {string} about
 */
export function linkCard(route, about) {
  const card = html("div", { class: "link-card" });
  fill(card, route, about).catch((error) => card.append(html("p", { class: "alarm" }, wordsFor(error))));
  return card;
}

/**
 * One for each seat at this device: a link must not give away a neighbour's.
 * @param {import("../shared/my-tables.js").MyTable} table
 * @param {import("../shared/types.js").Snapshot} snapshot
 */
export function seatLinkButtons({ id, tokens, invite }, { seats }) {
  const shared = tokens.filter(Boolean).length > 1;
  return tokens.flatMap((token, seat) => {
    const title = shared ? t("link.seatOf", { name: seats[seat].name }) : t("link.seat");
    return token ? linkButton("seat", title, ["seat", id, token, ...(invite ? [invite] : [])].join("/")) : [];
  });
}

/**
 * @param {"seat" | "watch"} kind
 * @param {string} title
 * @param {string} route
 */
export function linkButton(kind, title, route) {
  const press = () => {
    document.querySelector("dialog")?.close();
    openDialog(() => ({ title, body: [linkCard(route, t(`link.${kind}.about`))] }));
  };
  return button({ key: `link-${kind}`, label: title, press });
}

/**
 * @param {HTMLElement} card
 * @param {string} route
 * @param {string} about
 */
async function fill(card, route, about) {
  const site = THIS_COMPUTER.test(location.hostname) ? (await api.catalogue()).address : location.href;
  const url = new URL(`#/${route}`, site ?? location.href).href;
  const field = html("input", {
    readonly: true,
    value: url,
    "aria-label": t("link.label"),
    onfocus: () => field.select(),
  });
  const copy = button({ key: "copy", label: t("link.copy"), press: copyLink, primary: true });
  async function copyLink() {
    field.select();
    // Over plain HTTP there is only the old way.
    const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    if (copied) copy.textContent = t("link.copied");
  }
  const share = () => navigator.share({ url }).catch(() => {}); // it fails if the person thinks better of it
  const code = svg("svg", { class: "qr", role: "img", "aria-label": t("link.code") });
  card.append(
    code,
    html(
      "div",
      {},
      html("p", {}, about),
      html(
        "div",
        { class: "buttons" },
        field,
        copy,
        "share" in navigator && button({ key: "share", label: t("link.share"), press: share }),
      ),
      !site && html("p", { class: "caution" }, t("link.onlyHere")),
    ),
  );
  const { rows } = await api.qrCode(url);
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  code.setAttribute("viewBox", `${-BORDER} ${-BORDER} ${rows.length + 2 * BORDER} ${rows.length + 2 * BORDER}`);
  code.append(svg("path", { d: squares.join("") }));
}
