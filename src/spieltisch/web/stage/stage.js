/** Where a game is shown: its board, what is wanted of you, and the log. A table, a replay and a guide all use it. */

import { adviceInWords } from "../coach/advice.js";
import { GAMES } from "../games.js";
import { openDialog, openRules, openSettings } from "../shared/dialogs.js";
import { button, html, keepingFocus, sleep, svg } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { paced } from "../shared/settings.js";
import { about, t } from "../shared/texts.js";
import { boardSize, viewBox } from "./board-size.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { Log } from "./log.js";
import { Motion } from "./motion.js";
import { Sheet } from "./sheet.js";
import { sound } from "./sounds.js";

/** @import { Action, Advice, Options, Panel, View } from "../shared/types.js" */

/**
 * @typedef {object} Frame
 * @property {View} view
 * @property {string[]} names
 * @property {string} [choice] Names the choice that `legal` belongs to.
 * @property {string[]} [legal]
 * @property {(step: string) => void} [send]
 * @property {() => Promise<Advice | undefined>} [advise] Asks the coach.
 * @property {Action[]} [actions] Buttons besides the game's own.
 * @property {string} [status] Stands in place of the game's own sentence.
 * @property {string} [addressee] Whom that sentence is for, where several people share the screen.
 * @property {string} [nudge] Stands in place of any reason why something cannot be played.
 */

/** How long a table stays as it is first seen, before a bot moves. */
const FIRST_LOOK = 1100;
const HURRIED_REST = 300;

/** The choice in the making. It outlives its stage, which a change of language replaces. */
let draft = {
  choice: /** @type {string | undefined} */ (""),
  parts: {},
  advice: /** @type {Advice | undefined} */ (undefined),
};

export class Stage {
  #status = html("p", { class: "status", tabindex: -1 });
  #board = html("div", { class: "board" });
  #hint = html("p", { class: "hint", role: "alert" });
  #actions = html("div", { class: "actions" });
  #notice = html("p", { class: "notice", role: "alert" });
  /** More buttons for the header. */
  tools = html("div", { class: "tools" });
  sheet = new Sheet(this.#board);
  #motion = new Motion();
  /** @type {Frame | null} */
  #frame = null;
  #restsUntil = 0;
  /** Whether this person's clock is running already. */
  hurries = false;
  #hintTimer = 0;

  /**
   * @param {HTMLElement} root
   * @param {{game: string, options: Options}} table
   * @param {AbortSignal} signal
   * @param {HTMLElement} [controls] Stand where a player's buttons would.
   */
  constructor(root, { game, options }, signal, controls) {
    this.name = game;
    this.game = GAMES[game];
    this.signal = signal;
    this.log = new Log(this.game);
    this.element = html(
      "main",
      { class: `stage ${game}`, onkeydown: (event) => event.key === "Escape" && this.#revise({}) },
      this.#header(options),
      this.#status,
      html("div", { class: "table" }, this.#board, this.#hint, this.#notice, this.sheet.element),
      controls ?? this.#actions,
      html("section", { class: "side-log", tabindex: 0, "aria-label": t("log") }, this.log.list),
      this.log.voice,
    );
    root.replaceChildren(this.element);
    ignoreDoubleTaps(this.element);
    this.entitle(false);
    const resizes = new ResizeObserver(() => this.#fits() || this.#draw(null, false));
    resizes.observe(this.#board);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /**
   * Shows the next moment once the last has had its time, and holds still where a round or a race has ended.
   * @param {Frame} frame
   */
  async present(frame) {
    await this.rest();
    const interlude = this.interludeBefore(frame);
    if (interlude) {
      this.show({ view: interlude.view, names: frame.names, status: interlude.panel.title });
      await this.rest();
      await this.ask(interlude.panel, t("continue"));
    }
    this.show(frame);
  }

  /**
   * The end of a round or a race, if one lies between what is shown and this frame.
   * @param {Frame} frame
   */
  interludeBefore({ view, names }) {
    const before = this.#leadingTo(view);
    return before && !view.is_over ? this.game.interlude(before, view, names) : null;
  }

  /**
   * Shows a moment at once.
   * @param {Frame} frame
   */
  show(frame) {
    if (this.signal.aborted) return;
    const { view, names, legal = [] } = frame;
    const before = this.#leadingTo(view);
    const events = before ? view.history.slice(before.history.length) : [];
    const turnHasCome = legal.length > 0 && events.some((event) => event.step && event.seat !== view.actor);
    if (legal.length && frame.choice !== draft.choice) draft = { choice: frame.choice, parts: {}, advice: undefined };
    const firstLook = this.#frame ? 0 : FIRST_LOOK;
    if (this.#frame?.view.seat !== view.seat) this.log.clear();
    this.#frame = frame;
    this.sheet.remove();
    this.log.show(view, names);
    this.#draw(before, Boolean(before));
    this.entitle(legal.length > 0);

    const beats = events.map(this.game.beat);
    const noise = view.is_over && events.length ? "end" : beats.findLast((beat) => beat.sound)?.sound;
    if (noise) sound(noise);
    if (turnHasCome) sound("turn", 0.4);
    this.#restsUntil = performance.now() + paced(Math.max(firstLook, ...beats.map((beat) => beat.rest)));
    const status = legal.length || frame.status ? [this.#status.textContent ?? ""] : [];
    this.log.announce([...this.log.tell(events, names, view), ...status]);
  }

  /** Waits until the last moment has had its time. */
  async rest() {
    await sleep(Math.min(this.#restsUntil - performance.now(), this.hurries ? HURRIED_REST : Infinity));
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
        this.sheet.remove();
        this.#status.focus();
        resolve();
      };
      this.sheet.lay(panel, [button({ key: "continue", label, press, primary: true })]);
    });
  }

  /**
   * Takes the whole table out of the page, until the next person asks to see theirs.
   * @param {string} name
   */
  async curtain(name) {
    if (this.signal.aborted) return;
    this.#frame = null;
    this.log.clear();
    for (const part of [this.#board, this.#actions, this.#hint]) part.replaceChildren();
    document.querySelector("dialog:has(.log)")?.remove();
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
    const shown = this.#frame;
    if (!shown) return;
    const { view, names } = shown;
    const body = [...this.game.result(view, names), ...(remark ? [html("p", {}, remark)] : [])];
    const reopen = { key: "result", label: t("result.show"), press: () => this.result(onward, remark), primary: true };
    const close = iconButton("close", t("result.hide"), () => {
      this.show({ ...shown, actions: [reopen] });
    });
    this.sheet.lay({ title: verdict(view, names), body }, onward, close);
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
   * The view that is shown, if `view` is the same seat's at the same time or later.
   * @param {View} view
   */
  #leadingTo(view) {
    const shown = this.#frame?.view;
    return shown && shown.seat === view.seat && shown.history.length <= view.history.length ? shown : null;
  }

  /** @param {Frame} frame */
  async #advise({ advise, choice, view }) {
    const advice = await advise?.();
    if (advice && choice === this.#frame?.choice) this.#revise(this.game.coaching.draftOf(advice.step, view), advice);
  }

  /**
   * @param {object} parts
   * @param {Advice} [advice] Stands until the choice is changed.
   */
  #revise(parts, advice) {
    if (!this.#frame?.legal?.length) return;
    Object.assign(draft, { parts, advice });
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
    const focused = document.activeElement;
    const focusIsOurs =
      focused === document.body || [this.#status, this.#board, this.#actions].some((part) => part.contains(focused));
    this.hint("");
    this.#motion.startDrawing(moving);
    this.#paint(this.#frame, before);
    if (!this.#fits()) this.#paint(this.#frame, before); // the new sentence has taken a line more or less
    if (focusIsOurs && (moving || document.activeElement === document.body)) this.#moveFocusOn();
  }

  #fits() {
    return this.#board.firstElementChild?.getAttribute("viewBox") === viewBox(boardSize(this.#board));
  }

  /**
   * @param {Frame} frame
   * @param {View | null} before
   */
  #paint(frame, before) {
    const { view, names, legal = [], send, actions = [], status, addressee, nudge } = frame;
    const size = boardSize(this.#board);
    const drawn = this.game.draw({
      view,
      before,
      events: before ? view.history.slice(before.history.length) : [],
      legal,
      names,
      size,
      draft: legal.length ? draft.parts : {},
      revise: (parts) => this.#revise(parts),
      send: (step) => {
        this.#restsUntil = 0; // whoever has answered has seen enough of the last move
        send?.(step);
      },
      explain: (reason) => this.hint(nudge ?? reason),
      motion: this.#motion,
    });
    const attributes = { viewBox: viewBox(size), role: "group", "aria-label": t("board") };
    const buttons = [...actions, ...drawn.actions].map(button);
    const bulb = frame.advise ? [iconButton("hint", t("coach.hint"), () => this.#advise(frame))] : [];
    keepingFocus(this.element, () => {
      this.#board.replaceChildren(svg("svg", attributes, drawn.board));
      this.#actions.replaceChildren(
        ...bulb,
        ...(buttons.length ? buttons : [html("p", { class: "soft" }, this.log.news)]),
      );
    });
    const advice = legal.length && draft.advice ? adviceInWords(this.name, draft.advice, names) : null;
    const sentence = status ?? advice ?? (view.is_over ? verdict(view, names) : drawn.status);
    this.#status.textContent = addressee ? t("addressed", { name: addressee, sentence }) : sentence;
    this.element.classList.toggle("my-turn", legal.length > 0);
  }

  /** Leads the keyboard to where the choice goes on, and parks it on the status in between. */
  #moveFocusOn() {
    const next = this.element.querySelectorAll("[data-next], .actions .primary:enabled");
    if ([...next].some((control) => control === document.activeElement)) return;
    const target = /** @type {HTMLElement} */ (next[0] ?? this.#status);
    target.focus({ preventScroll: true });
  }

  /** @param {boolean} isMyTurn */
  entitle(isMyTurn) {
    document.title = `${isMyTurn ? `● ${t("yourTurn")} – ` : ""}${t(`${this.name}.title`)} – Spieltisch`;
  }

  /** @param {Options} options */
  #header(options) {
    const showLog = () => openDialog(() => ({ title: t("log"), body: [this.log.list.cloneNode(true)] }));
    return html(
      "header",
      {},
      iconButton("home", t("home"), () => location.assign("#/")),
      html("h1", {}, t(`${this.name}.title`)),
      this.tools,
      iconButton("log", t("log"), showLog),
      iconButton("rules", t("rules"), () => openRules(this.name, this.game.rules(options))),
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
