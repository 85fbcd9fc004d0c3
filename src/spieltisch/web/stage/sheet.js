/** A sheet of paper laid over the board: the end of a round, the curtain's question, the result. */

import { html } from "../shared/dom.js";

export class Sheet {
  element = html("div", { class: "over-board" });

  /** @param {HTMLElement} board Cannot be touched or tabbed into while it is covered. */
  constructor(board) {
    this.board = board;
  }

  /**
   * @param {import("../shared/types.js").Panel} panel
   * @param {HTMLElement[]} buttons
   * @param {HTMLElement} [close]
   */
  lay({ title, body }, buttons, close) {
    const heading = html("header", {}, html("h2", { id: "panel-title" }, title), close);
    const content = html(
      "div",
      { id: "panel-body", class: "content", tabindex: 0, role: "group", "aria-label": title },
      body,
    );
    const attributes = {
      class: "panel",
      role: "dialog",
      "aria-labelledby": "panel-title",
      "aria-describedby": "panel-body",
    };
    this.element.replaceChildren(html("div", attributes, heading, content, html("div", { class: "buttons" }, buttons)));
    this.board.inert = true;
    buttons[0]?.focus();
  }

  remove() {
    this.element.replaceChildren();
    this.board.inert = false;
  }
}
