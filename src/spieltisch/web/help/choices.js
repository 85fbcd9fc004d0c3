/** What a touch means. All that is offered is read from the legal steps; nothing here decides what is legal. */

import { t } from "../shared/texts.js";
import { cardName } from "./art.js";

/** @import { Action } from "../shared/types.js" */
/** @import { HelpScene } from "./types.js" */

/** @typedef {{press: () => void, blocked: boolean}} Touch */

const PLAIN_STEPS = ["help", "sorry", "pass"];

export class Choices {
  /** @param {HelpScene} scene */
  constructor(scene) {
    const { view, draft } = scene;
    this.scene = scene;
    this.hand = view.hands[view.seat ?? 0] ?? [];
    /** The hand card that has been picked up. */
    this.card = draft.slot === undefined ? null : this.hand[draft.slot];
    this.switching = this.card === "switch" && view.phase !== "giving";
    /** The step that this card makes by itself, if it needs no further choice. */
    this.step =
      this.card && !this.switching ? this.#stepsOf(this.card).find((step) => !step.startsWith("joker")) : undefined;
    /** How the steps begin that name a joker's value, while one is asked for. */
    this.naming = draft.joker ? `switch ${draft.taken} joker` : this.card === "joker" && !this.step ? "joker" : null;
  }

  /** Sends the picked card's step. */
  play = () => this.step && this.scene.send(this.step);

  /**
   * @param {number} slot
   * @returns {Touch}
   */
  handCard(slot) {
    const { draft, revise, send, explain } = this.scene;
    const card = this.hand[slot];
    const allow = (/** @type {() => void} */ press) => ({ press, blocked: false });
    if (slot === draft.slot) return allow(this.step ? this.play : () => revise({}));
    if (this.switching && draft.taken) {
      if (!this.tradesFor(draft.taken).includes(card))
        return { press: () => explain(t("help.why.noTrade")), blocked: true };
      return allow(
        card === "joker"
          ? () => revise({ ...draft, joker: !draft.joker })
          : () => send(`switch ${draft.taken} ${card}`),
      );
    }
    return this.#stepsOf(card).length
      ? allow(() => revise({ slot }))
      : { press: () => explain(this.#whyNot(card)), blocked: true };
  }

  /**
   * @param {number} value
   * @returns {Touch}
   */
  rowCard(value) {
    const { draft, revise, explain } = this.scene;
    if (!this.tradesFor(value).length) return { press: () => explain(t("help.why.noPlace")), blocked: true };
    return {
      press: () => revise({ slot: draft.slot, taken: value === draft.taken ? undefined : value }),
      blocked: false,
    };
  }

  /**
   * The hand cards that a Switch can put in for the row's card with this value.
   * @param {number} value
   */
  tradesFor(value) {
    return [
      ...new Set(
        this.scene.legal.filter((step) => step.startsWith(`switch ${value} `)).map((step) => step.split(" ")[2]),
      ),
    ];
  }

  /**
   * Whether a Switch has been picked that can put this card in somewhere.
   * @param {string} card
   */
  couldGoIn(card) {
    const { view, draft } = this.scene;
    return this.switching && !draft.taken && view.row.some(({ value }) => this.tradesFor(value).includes(card));
  }

  /** @param {number} value */
  jokerStep(value) {
    return this.scene.legal.find((step) => step === `${this.naming} ${value}`);
  }

  /** @returns {Action[]} */
  actions() {
    const { legal, draft, revise, send } = this.scene;
    const plain = PLAIN_STEPS.filter((step) => legal.includes(step));
    if (plain.length)
      return plain.map((step) => ({ key: step, label: t(`help.do.${step}`), press: () => send(step), primary: true }));
    if (!this.card) return [];
    const earlier = draft.joker ? { ...draft, joker: false } : draft.taken ? { slot: draft.slot } : {};
    return [{ key: "back", label: t("back"), press: () => revise(earlier) }];
  }

  /** What is wanted, and of whom. */
  status() {
    const { view, names, legal, draft } = this.scene;
    const [caller, helper, actor] = [view.caller, view.helper, view.actor].map((seat) =>
      typeof seat === "number" ? names[seat] : "",
    );
    const say = (/** @type {string} */ key) =>
      t(`help.status.${key}`, { caller, helper, actor, card: cardName(this.card ?? ""), value: draft.taken });
    if (!legal.length)
      return say(
        !actor ? "dealing" : ["helping", "giving"].includes(view.phase) ? `other.${view.phase}` : "other.turn",
      );
    if (PLAIN_STEPS.includes(legal[0])) return say(legal[0]);
    if (this.naming) return say("value");
    if (this.switching) return say(draft.taken ? "putIn" : "take");
    if (this.step) return say(`confirm.${this.step.split(" ")[0]}`);
    return say(view.phase);
  }

  /** @param {string} card */
  #stepsOf(card) {
    const { legal, view } = this.scene;
    if (view.phase === "giving") return legal.filter((step) => step === `give ${card}`);
    return legal.filter((step) => step === `play ${card}` || step.split(" ")[0] === card);
  }

  /** @param {string} card */
  #whyNot(card) {
    const { legal, view } = this.scene;
    if (!legal.length) return t("notYourTurn");
    if (this.couldGoIn(card)) return t("help.why.rowFirst");
    if (legal.includes("pass")) return t("help.why.pass");
    if (view.phase === "opening") return t("help.why.opening", { value: legal[0].split(" ")[1] });
    const last = view.row.at(-1);
    if (!last) return t("help.why.emptyRow", { card: cardName(card) });
    return card === "switch" ? t("help.why.noNumber") : t("help.why.tooLow", { card, value: last.value });
  }
}
