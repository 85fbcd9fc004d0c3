/** The game so far in words, newest first. */

import { html } from "../shared/dom.js";

/** @import { GameEvent, GamePage, View } from "../shared/types.js" */

export class Log {
  list = html("ol", { class: "log", reversed: true });
  /** Screen readers say whatever is added here. */
  voice = html("div", { class: "unseen", role: "log" });
  /** The last line, or the last two if they came together. */
  news = "";
  /** @type {string[]} */
  #lines = [];

  /** @param {GamePage<any, any>} game */
  constructor(game) {
    /** @type {WeakMap<GameEvent, string | null>} A live table keeps its events, so each is worded only once. */
    const told = new WeakMap();
    /** @type {(events: GameEvent[], names: string[], view: View) => string[]} */
    this.tell = (events, names, view) =>
      events.flatMap((event) => {
        if (!told.has(event)) told.set(event, game.tell(event, names, view));
        return told.get(event) ?? [];
      });
  }

  /**
   * @param {View} view
   * @param {string[]} names
   */
  show(view, names) {
    const lines = this.tell(view.history, names, view);
    const differing = this.#lines.findIndex((line, index) => line !== lines[index]);
    const kept = differing < 0 ? this.#lines.length : differing;
    while (this.list.children.length > kept) this.list.firstElementChild?.remove();
    for (const line of lines.slice(kept)) this.list.prepend(html("li", {}, line));
    if (lines.length > kept || differing >= 0)
      this.news = lines
        .slice(kept && kept < lines.length ? kept : -1)
        .slice(-2)
        .join(" ");
    this.#lines = lines;
  }

  /** @param {string[]} lines */
  announce(lines) {
    if (lines.length) this.voice.append(html("p", {}, lines.join(" ")));
    while (this.voice.children.length > 6) this.voice.firstElementChild?.remove();
  }

  clear() {
    this.news = "";
    this.#lines = [];
    this.list.replaceChildren();
    this.voice.replaceChildren();
  }
}
