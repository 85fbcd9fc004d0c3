/** Buttons that show an icon and have a name. */

import { html, svg } from "./dom.js";

const OUTLINES = {
  home: "M4 11.5 12 4l8 7.5M6.5 10v9.5h11V10",
  log: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h0M4.5 12h0M4.5 17.5h0",
  rules: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  settings: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  people: "M9 5a3.2 3.2 0 1 0 .01 0M3 19.5c0-7 12-7 12 0M16 5.3a3.2 3.2 0 0 1 0 5.8M18 14.6c2 .7 3 2.4 3 4.9",
  hint: "M9.5 17c0-3-3.5-3.7-3.5-7.5a6 6 0 0 1 12 0c0 3.8-3.5 4.5-3.5 7.5zM10 20.5h4",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  close: "M6 6l12 12M18 6 6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
};

/**
 * @param {keyof typeof OUTLINES} name
 * @param {string} label
 * @param {() => void} press
 */
export function iconButton(name, label, press) {
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: OUTLINES[name] }));
  return html(
    "button",
    { type: "button", class: "icon", "data-key": name, "aria-label": label, title: label, onclick: press },
    icon,
  );
}
