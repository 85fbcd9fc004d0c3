/** The coach beside a replay: the chart, one seat's costliest choices, and what its moves gave away. */

import { api, wordsFor } from "../shared/api.js";
import { openDialog } from "../shared/dialogs.js";
import { button, html } from "../shared/dom.js";
import { percent, t } from "../shared/texts.js";
import { adviceInWords } from "./advice.js";
import { Chart } from "./chart.js";

/** @import { Chances, GameRecord, Slip } from "../shared/types.js" */

const COSTLIEST = 3;

export class Review {
  #progress = html("div", { class: "progress" });
  #beside = html("div", { class: "findings", tabindex: 0, role: "group", "aria-label": t("review.findings") });
  /** @type {Map<number, Chances>} The same for every seat. */
  #chances = new Map();
  #found = { seat: -1, slips: /** @type {Slip[]} */ ([]), tells: /** @type {any[]} */ ([]) };
  #now = 0;

  /**
   * @param {import("../stage/stage.js").Stage} stage
   * @param {GameRecord} record
   * @param {(steps: number, seat?: number) => void} goTo
   */
  constructor(stage, record, goTo) {
    this.stage = stage;
    this.record = record;
    this.goTo = goTo;
    this.chart = new Chart(record.players, record.steps.length, goTo);
    stage.element.classList.add("reviewed");
    stage.element.append(html("section", { class: "review" }, this.chart.element, this.#progress, this.#beside));
  }

  /** @param {number} seat */
  async study(seat) {
    if (seat === this.#found.seat) return;
    this.#found = { seat, slips: [], tells: [] };
    const found = this.#found;
    const bar = html("progress", { max: this.record.steps.length, value: 0, "aria-label": t("review.progress") });
    this.#progress.replaceChildren(bar);
    this.#beside.replaceChildren(html("p", { class: "soft" }, t("review.progress"), "…"));
    for (let /** @type {number | null} */ start = 0; start !== null; ) {
      /** @type {import("../shared/types.js").ReviewPart | void} */
      const part = await api.review(this.record, seat, start).catch((error) => this.#offerRetry(seat, error));
      if (!part || found !== this.#found || this.stage.signal.aborted) return;
      for (const chances of part.chances) this.#chances.set(chances.steps, chances);
      found.slips = [...found.slips, ...part.slips].sort((a, b) => b.cost - a.cost).slice(0, COSTLIEST);
      found.tells = part.tells;
      start = part.next;
      bar.value = start ?? bar.max;
      this.pointAt(this.#now);
    }
    const press = () =>
      openDialog(() => ({ title: t("review"), body: [html("div", { class: "findings" }, this.#findings())] }));
    this.#progress.replaceChildren(button({ key: "findings", label: t("review.findings"), press, primary: true }));
    this.#beside.replaceChildren(...this.#findings());
  }

  /** @param {number} steps */
  pointAt(steps) {
    this.#now = steps;
    const { seat, slips } = this.#found;
    this.chart.draw([...this.#chances.values()], { seat, now: steps, marked: slips.map((slip) => slip.steps) });
  }

  /** @param {number} steps */
  remarkAt(steps) {
    const slip = this.#found.slips.find((each) => each.steps === steps);
    return slip && this.#inWords(slip);
  }

  /**
   * @param {number} seat
   * @param {unknown} error
   */
  #offerRetry(seat, error) {
    if (seat !== this.#found.seat) return;
    this.stage.hint(wordsFor(error));
    this.#found = { seat: -1, slips: [], tells: [] };
    this.#progress.replaceChildren(button({ key: "again", label: t("tryAgain"), press: () => this.study(seat) }));
  }

  /** @param {Slip} slip */
  #inWords(slip) {
    const { name, game } = this.stage;
    const advice = adviceInWords(name, slip, this.record.players);
    return `${t("review.played", { step: game.coaching.stepInWords(slip.taken) })} ${t("review.better", { advice })}`;
  }

  #findings() {
    const { seat, slips, tells } = this.#found;
    /** @type {(steps: number, ...content: (Node | string)[]) => HTMLElement} */
    const link = (steps, ...content) => {
      const onclick = () => {
        document.querySelector("dialog")?.close();
        this.goTo(steps, seat);
      };
      return html("button", { type: "button", class: "moment", onclick }, content);
    };
    const costliest = slips.map((slip) =>
      link(
        slip.steps,
        html("strong", { class: "alarm" }, t("review.cost", { cost: percent(slip.cost) })),
        this.#inWords(slip),
      ),
    );
    return [
      html("h2", {}, t("review.choices", { name: this.record.players[seat] })),
      ...(slips.length ? costliest : [html("p", {}, t("review.clean"))]),
      html("p", { class: "soft" }, t("review.method")),
      ...(this.stage.game.coaching.tells?.(tells, link) ?? []),
    ];
  }
}
