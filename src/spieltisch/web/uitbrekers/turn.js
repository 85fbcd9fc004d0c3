/** What a touch means in the race. All that is offered is read from the legal steps. */

import { about, t } from "../shared/texts.js";
import { colourName, WHITE } from "./art.js";

/** @import { Action } from "../shared/types.js" */
/** @import { UitbrekersScene } from "./types.js" */

/** @typedef {{press: () => void, blocked: boolean}} Touch */

export class Turn {
  /** @param {UitbrekersScene} scene */
  constructor(scene) {
    const { view, legal, draft } = scene;
    this.scene = scene;
    this.takes = legal
      .filter((step) => step.startsWith("take"))
      .map((step) => ({ step, dice: step.split(" ").slice(1) }));
    this.picked = draft.dice ?? [];
    /** The `take` that the picked dice make, if they make one. */
    this.take = this.#takesWith(this.picked).find(({ dice }) => dice.length === this.picked.length)?.step;
    const moves = view.moves.filter(({ step }) => legal.includes(step));
    this.forward = moves.filter(({ step }) => step.startsWith("move"));
    this.backward = moves.filter(({ step }) => step.startsWith("back"));
    this.pulling = this.backward.length > 0 && (Boolean(draft.white) || !this.forward.length);
    this.offered = this.pulling ? this.backward : this.forward;
  }

  /**
   * @param {string} die
   * @returns {Touch}
   */
  die(die) {
    const { revise, send, explain } = this.scene;
    const allow = (/** @type {() => void} */ press) => ({ press, blocked: false });
    const move = this.forward.find(({ disc }) => disc === die);
    if (move) return allow(() => send(move.step));
    if (die === WHITE && this.backward.length) return allow(() => revise(this.pulling ? {} : { white: true }));
    if (this.picked.includes(die)) return allow(() => revise({ dice: this.picked.filter((other) => other !== die) }));
    if (this.#takesWith([...this.picked, die]).length) return allow(() => revise({ dice: [...this.picked, die] }));
    return { press: () => explain(this.#whyNot(die)), blocked: true };
  }

  /**
   * A disc stands for its die, unless the white die is in hand.
   * @param {string} disc
   */
  touchDisc(disc) {
    if (!this.pulling) return this.die(disc).press();
    const move = this.backward.find((back) => back.disc === disc);
    return move
      ? this.scene.send(move.step)
      : this.scene.explain(this.#whyStuck(disc) ?? t("uitbrekers.why.inCell", { colour: colourName(disc) }));
  }

  /** @returns {Action[]} */
  actions() {
    const { send, revise } = this.scene;
    const { take } = this;
    if (this.takes.length)
      return [
        { key: "roll", label: t("uitbrekers.roll"), press: () => take && send(take), primary: true, disabled: !take },
      ];
    return this.pulling && this.forward.length ? [{ key: "back", label: t("back"), press: () => revise({}) }] : [];
  }

  /** What is wanted, and of whom. */
  status() {
    const { view, names, legal } = this.scene;
    if (view.phase === "betting") {
      const undecided = view.has_bet.flatMap((hasBet, seat) => (hasBet ? [] : [seat]));
      return t("uitbrekers.status.other.betting", about(undecided, names));
    }
    if (!legal.length)
      return view.player === null
        ? t("uitbrekers.status.lot")
        : t(`uitbrekers.status.other.${view.phase === "taking" ? "taking" : "moving"}`, { name: names[view.player] });
    if (this.takes.length) return t("uitbrekers.status.take", { limit: this.#limit() });
    if (this.pulling)
      return t("uitbrekers.status.pull", { count: view.dice.find(({ die }) => die === WHITE)?.pips ?? 0 });
    return t("uitbrekers.status.move");
  }

  /** @param {string[]} dice */
  #takesWith(dice) {
    return this.takes.filter((take) => dice.every((die) => take.dice.includes(die)));
  }

  #limit() {
    const { view } = this.scene;
    const count = Math.min(view.dice_limits.coloured, view.prison.length + view.path.length);
    return t(count === view.dice_limits.in_all ? "uitbrekers.limit.inAll" : "uitbrekers.limit.plusWhite", { count });
  }

  /** @param {string} disc */
  #whyStuck(disc) {
    const { view } = this.scene;
    const colour = colourName(disc);
    if (view.boats.flat().includes(disc)) return t("uitbrekers.why.inBoat", { colour });
    return view.path.some(({ discs }) => discs.slice(0, -1).includes(disc))
      ? t("uitbrekers.why.covered", { colour })
      : null;
  }

  /** @param {string} die */
  #whyNot(die) {
    const { view, legal } = this.scene;
    if (!legal.length) return t("notYourTurn");
    if (this.takes.length) return this.#whyStuck(die) ?? t("uitbrekers.why.enough", { limit: this.#limit() });
    const rolled = view.dice.find((taken) => taken.die === die);
    if (!rolled || rolled.played) return t(rolled ? "uitbrekers.why.played" : "uitbrekers.why.notTaken");
    return this.#whyStuck(die) ?? t("uitbrekers.why.nobodyOut");
  }
}
