/** Where a game is shown: its board, what is wanted of you, and the log. A table, a replay and a guide all use it. */

import { GAMES } from "../games.js";
import { openDialog, openRules, openSettings } from "../shared/dialogs.js";
import { button, html, keepingFocus, sleep, svg } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { paced } from "../shared/settings.js";
import { about, t } from "../shared/texts.js";
import { boardSize } from "./board-size.js";
import { Log } from "./log.js";
import { Motion } from "./motion.js";
import { sound } from "./sounds.js";

/** @import { Panel, View } from "../shared/types.js" */

/**
 * @typedef {object} Frame
 * @property {View} view
 * @property {string[]} names
 * @property {string[]} [legal]
 * @property {(step: string) => void} [send]
 * @property {string} [status] Stands in place of the game's own sentence.
 * @property {string} [lesson] Stands there only until a choice is begun.
 * @property {string} [nudge] Stands in place of any reason why something cannot be played.
 */

export class Stage {
  #status = html("p", { class: "status", tabindex: -1 });
  #board = html("div", { class: "board" });
  #panel = html("div", { class: "over-board" });
  #hint = html("p", { class: "hint", role: "alert" });
  #actions = html("div", { class: "actions" });
  #notice = html("p", { class: "notice", role: "alert" });
  #motion = new Motion();
  /** @type {Frame | null} */
  #frame = null;
  #draft = {};
  #restsUntil = 0;
  #hintTimer = 0;

  /**
   * @param {HTMLElement} root
   * @param {string} name The game's.
   * @param {AbortSignal} signal
   * @param {HTMLElement} [controls] Stand where a player's buttons would.
   */
  constructor(root, name, signal, controls) {
    this.name = name;
    this.game = GAMES[name];
    this.signal = signal;
    this.log = new Log(this.game);
    this.controls = controls;
    this.element = html(
      "main",
      { class: `stage ${name}`, onkeydown: (event) => event.key === "Escape" && this.#revise({}) },
      this.#header(),
      this.#status,
      html("div", { class: "table" }, this.#board, this.#hint, this.#notice, this.#panel),
      controls ?? this.#actions,
      html("section", { class: "side-log", tabindex: 0, "aria-label": t("log") }, this.log.list),
      this.log.voice,
    );
    root.replaceChildren(this.element);
    this.#entitle(false);
    let { clientWidth, clientHeight } = this.#board;
    const resizes = new ResizeObserver(() => {
      if (clientWidth === this.#board.clientWidth && clientHeight === this.#board.clientHeight) return;
      ({ clientWidth, clientHeight } = this.#board);
      this.#draw(null, false);
    });
    resizes.observe(this.#board);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /**
   * Shows the next moment once the last has had its time, and holds still where a round or a race has ended.
   * @param {Frame} frame
   */
  async present(frame) {
    await this.rest();
    const before = this.#frame?.view;
    const interlude = before && !frame.view.is_over && this.game.interlude(before, frame.view, frame.names);
    if (interlude) {
      this.show({ view: interlude.view, names: frame.names, status: interlude.panel.title });
      await this.rest();
      await this.ask(interlude.panel, t("continue"));
    }
    this.show(frame);
  }

  /**
   * Shows a moment at once.
   * @param {Frame} frame
   */
  show(frame) {
    if (this.signal.aborted) return;
    const last = this.#frame;
    const follows = last?.view.seat === frame.view.seat && last.view.history.length <= frame.view.history.length;
    const before = follows ? last.view : null;
    const events = before ? frame.view.history.slice(before.history.length) : [];
    const [wasMyTurn, isMyTurn] = [last, frame].map((shown) => Boolean(shown?.legal?.length));
    if (String(last?.legal) !== String(frame.legal)) this.#draft = {};
    this.#frame = frame;
    this.#panel.replaceChildren();
    this.log.show(frame.view, frame.names);
    this.#draw(before, Boolean(before));
    this.#entitle(isMyTurn);

    const beats = events.map(this.game.beat);
    const noise = frame.view.is_over && events.length ? "end" : beats.findLast((beat) => beat.sound)?.sound;
    if (noise) sound(noise);
    if (isMyTurn && !wasMyTurn && events.some((event) => event.step && event.seat !== frame.view.seat))
      sound("turn", 0.4);
    this.#restsUntil = performance.now() + paced(Math.max(0, ...beats.map((beat) => beat.rest)));
    const status = isMyTurn || frame.status ? [this.#status.textContent ?? ""] : [];
    this.log.announce([...this.log.tell(events, frame.names, frame.view), ...status]);
  }

  /** Waits until the last moment has had its time. */
  async rest() {
    await sleep(this.#restsUntil - performance.now());
  }

  /**
   * Lays a sheet over the board until its button is pressed.
   * @param {Panel} panel
   * @param {string} label
   * @returns {Promise<void>}
   */
  ask(panel, label) {
    return new Promise((resolve) => {
      const press = () => {
        this.#panel.replaceChildren();
        this.#status.focus();
        resolve();
      };
      this.#lay(panel, [button({ key: "continue", label, press, primary: true })]);
    });
  }

  /**
   * Takes everything of the last seat out of the page, until the next person asks for theirs.
   * @param {string} name
   */
  async curtain(name) {
    this.#frame = null;
    this.log.clear();
    for (const part of [this.#board, this.#actions, this.#hint]) part.replaceChildren();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    this.#status.textContent = t("curtain.status", { name });
    this.element.classList.add("curtained");
    await this.ask(
      { title: t("curtain.title", { name }), body: [html("p", {}, t("curtain.text"))] },
      t("curtain.lift", { name }),
    );
    this.element.classList.remove("curtained");
  }

  /**
   * Shows who has won and why. It can be put aside to look at the board.
   * @param {HTMLElement[]} onward What can be done next.
   * @param {string} [remark]
   */
  result(onward, remark) {
    if (!this.#frame) return;
    const { view, names } = this.#frame;
    const body = [...this.game.result(view, names), ...(remark ? [html("p", {}, remark)] : [])];
    const reopen = button({
      key: "result",
      label: t("result.show"),
      press: () => this.result(onward, remark),
      primary: true,
    });
    const close = iconButton("close", t("result.hide"), () => {
      this.#panel.replaceChildren();
      this.#actions.replaceChildren(reopen);
      (this.controls ? this.#status : reopen).focus();
    });
    this.#lay({ title: verdict(view, names), body }, onward, close);
  }

  /**
   * Says for a few seconds why something did not work.
   * @param {string} words
   */
  hint(words) {
    this.#hint.textContent = words;
    clearTimeout(this.#hintTimer);
    if (words) this.#hintTimer = setTimeout(() => this.hint(""), 6000);
  }

  /**
   * Says what is wrong for as long as it is.
   * @param {string} words
   */
  notice(words) {
    if (this.#notice.textContent !== words) this.#notice.textContent = words;
  }

  /**
   * @param {Panel} panel
   * @param {HTMLElement[]} buttons
   * @param {HTMLElement} [close]
   */
  #lay({ title, body }, buttons, close) {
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
    this.#panel.replaceChildren(html("div", attributes, heading, content, html("div", { class: "buttons" }, buttons)));
    if (!this.controls) buttons[0]?.focus();
  }

  /** @param {object} draft */
  #revise(draft) {
    if (!this.#frame?.legal?.length) return;
    this.#draft = draft;
    const said = this.#status.textContent;
    this.#draw(null, true);
    if (this.#status.textContent !== said) this.log.announce([this.#status.textContent ?? ""]);
  }

  /**
   * @param {View | null} before
   * @param {boolean} moving
   */
  #draw(before, moving) {
    if (!this.#frame) return;
    const { view, names, legal = [], send, status, lesson, nudge } = this.#frame;
    const size = boardSize(this.#board);
    this.#motion.startDrawing(moving);
    const drawn = this.game.draw({
      view,
      before,
      events: before ? view.history.slice(before.history.length) : [],
      legal,
      names,
      size,
      draft: this.#draft,
      revise: (draft) => this.#revise(draft),
      send: (step) => send?.(step),
      explain: (reason) => this.hint(nudge ?? reason),
      motion: this.#motion,
    });
    const attributes = { viewBox: `0 0 ${size.width} ${size.height}`, role: "group", "aria-label": t("board") };
    const buttons = drawn.actions.length
      ? drawn.actions.map(button)
      : [html("p", { class: "soft" }, this.log.lastLine)];
    const focused = document.activeElement;
    const focusIsOurs =
      [this.#status, this.#board, this.#actions].some((part) => part.contains(focused)) || focused === document.body;
    this.hint("");
    keepingFocus(this.element, () => {
      this.#board.replaceChildren(svg("svg", attributes, drawn.board));
      this.#actions.replaceChildren(...buttons);
    });
    const begun = Object.keys(this.#draft).length > 0;
    this.#status.textContent =
      status ?? (begun ? null : lesson) ?? (view.is_over ? verdict(view, names) : drawn.status);
    this.element.classList.toggle("my-turn", legal.length > 0);
    if (focusIsOurs && (moving || document.activeElement === document.body)) this.#moveFocusOn();
  }

  /** Leads the keyboard to where the choice goes on, and parks it on the status in between. */
  #moveFocusOn() {
    const next = this.element.querySelectorAll("[data-next], .actions .primary:enabled");
    if ([...next].some((control) => control === document.activeElement)) return;
    const target = /** @type {HTMLElement} */ (next[0] ?? this.#status);
    target.focus({ preventScroll: true });
  }

  /** @param {boolean} isMyTurn */
  #entitle(isMyTurn) {
    document.title = `${isMyTurn ? `● ${t("yourTurn")} – ` : ""}${t(`${this.name}.title`)} – Spieltisch`;
  }

  #header() {
    const showRules = () => this.#frame && openRules(this.name, this.game.rules(this.#frame.view.options));
    const showLog = () => openDialog(() => ({ title: t("log"), body: [this.log.list.cloneNode(true)] }));
    return html(
      "header",
      {},
      iconButton("home", t("home"), () => location.assign("#/")),
      html("h1", {}, t(`${this.name}.title`)),
      iconButton("log", t("log"), showLog),
      iconButton("rules", t("rules"), showRules),
      iconButton("settings", t("settings"), openSettings),
    );
  }
}

/**
 * @param {View} view
 * @param {string[]} names
 */
function verdict({ seat, winners }, names) {
  return winners.length === 1 && winners[0] === seat
    ? t("result.youWin", { name: names[seat] })
    : t("result.winners", about(winners, names));
}
