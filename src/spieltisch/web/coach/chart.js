/** Each player's chance to win, from the first step to the last. Touching it goes to that moment. */

import { html, svg } from "../shared/dom.js";
import { percent, t } from "../shared/texts.js";

/** @import { Chances } from "../shared/types.js" */

export class Chart {
  #plot = svg("svg", {
    viewBox: "0 -4 100 108",
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": t("review.chart"),
  });
  #legend = html("ul", { class: "legend" });
  element = html("figure", { class: "chart" }, this.#plot, this.#legend);

  /**
   * @param {string[]} names
   * @param {number} length The game's number of steps.
   * @param {(steps: number) => void} goTo
   */
  constructor(names, length, goTo) {
    this.names = names;
    this.length = Math.max(1, length);
    /** @param {PointerEvent} event */
    const seek = ({ clientX, buttons }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      if (buttons) goTo(Math.round((Math.max(0, clientX - left) / width) * length));
    };
    this.#plot.addEventListener("pointerdown", (event) => {
      this.#plot.setPointerCapture(event.pointerId);
      seek(event);
    });
    this.#plot.addEventListener("pointermove", seek);
  }

  /**
   * @param {Chances[]} chances
   * @param {{seat: number, now: number, marked: number[]}} focus
   */
  draw(chances, { seat: studied, now, marked }) {
    const x = (/** @type {number} */ steps) => (100 * steps) / this.length;
    /** @type {(steps: number, kind: string) => SVGElement} */
    const upright = (steps, kind) => svg("path", { class: kind, d: `M${x(steps)} -4V104` });
    const kind = (/** @type {number} */ seat) => `line seat-${seat} ${seat === studied ? "studied" : ""}`;
    const lines = this.names.map((_, seat) => {
      const points = chances.map(({ steps, shares }) => `${x(steps)},${100 - 100 * shares[seat]}`);
      return svg("polyline", { class: kind(seat), points: points.join(" ") });
    });
    this.#plot.replaceChildren(
      svg("title", {}, t("review.chart")),
      svg("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }),
      ...marked.map((steps) => upright(steps, "costly")),
      ...lines,
      upright(now, "now"),
    );
    const shares = (chances.findLast(({ steps }) => steps <= now) ?? chances[0])?.shares;
    const entries = this.names.map((name, seat) => {
      const sample = svg(
        "svg",
        { viewBox: "0 0 18 8", "aria-hidden": "true" },
        svg("path", { class: kind(seat), d: "M0 4H18" }),
      );
      return html("li", {}, sample, html("bdi", {}, name), html("b", {}, shares && percent(shares[seat])));
    });
    this.#legend.replaceChildren(...entries);
  }
}
