/** What a touch means. All that is offered is read from the legal steps; nothing here decides what is legal. */

import type { Action } from "../../shared/controls.tsx";
import type { Touch } from "../../shared/drawing.tsx";
import { last } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { cardOf, piecesOf } from "./cards.ts";
import type { HelpScene } from "./types.ts";
import { aCard, cardName } from "./words.ts";

const PLAIN_STEPS = ["help", "sorry", "pass"];

function whyNoTrade(card: string): string {
  return Number(card) ? t("help.why.noTrade") : t("help.why.notForRow", { card: aCard(card) });
}

export class Choices {
  readonly hand: string[];
  /** Whether the card to play is the one that the helper has handed over. It needs no picking up. */
  readonly isHandedDue: boolean;
  /** The card that has been picked up, and not sent. */
  readonly card: string | null;
  readonly switching: boolean;
  /** The step that this card makes by itself, if it needs no further choice. */
  readonly step: string | undefined;
  /** How the steps begin that name a joker's value, while one is asked for. */
  readonly naming: string | null;
  /** What the coach's step uses. */
  readonly advised: ReturnType<typeof piecesOf>;

  constructor(private readonly scene: HelpScene) {
    const { view, legal, draft, sent } = scene;
    this.hand = view.hands[view.seat ?? 0] ?? [];
    this.isHandedDue = view.phase === "playing";
    const picked = this.isHandedDue ? view.handed : draft.slot === undefined ? null : this.hand[draft.slot];
    this.card = picked && !sent && legal.some((step) => step !== "sorry") ? picked : null;
    this.switching = this.card === "switch" && legal.some((step) => step.startsWith("switch"));
    this.step =
      this.card && !this.switching ? this.#stepsOf(this.card).find((step) => !step.startsWith("joker")) : undefined;
    const namesJoker = this.card === "joker" && !this.step;
    this.naming = this.switching && draft.joker ? `switch ${draft.taken} joker` : namesJoker ? "joker" : null;
    this.advised = scene.advised ? piecesOf(scene.advised) : { cards: [] };
  }

  /** Of equal cards, the first is marked. While a handed card is due, that one stands for the first of the step's. */
  isAdvised(seat: number, slot: number): boolean {
    const { actor, hands } = this.scene.view;
    const fromHand = this.advised.cards.slice(this.isHandedDue ? 1 : 0);
    return seat === actor && fromHand.some((card) => hands[seat]?.map(String).indexOf(card) === slot);
  }

  /** Sends the picked card's step. */
  play = () => this.step && this.scene.send(this.step);

  handCard(slot: number): Touch {
    const { draft, revise, send, explain } = this.scene;
    const card = this.hand[slot];
    const allow = (press: () => void) => ({ press, blocked: false });
    if (this.card && slot === draft.slot) return allow(this.step ? this.play : () => revise({}));
    if (this.switching && draft.taken) {
      if (!this.tradesFor(draft.taken).includes(card)) return { press: () => explain(whyNoTrade(card)), blocked: true };
      return allow(
        card === "joker"
          ? () => revise({ ...draft, joker: !draft.joker })
          : () => send(`switch ${draft.taken} ${card}`),
      );
    }
    return !this.isHandedDue && this.#stepsOf(card).length
      ? allow(() => revise({ slot }))
      : { press: () => explain(this.#whyNot(card)), blocked: true };
  }

  rowCard(value: number): Touch {
    const { draft, revise, explain } = this.scene;
    if (!this.tradesFor(value).length) return { press: () => explain(t("help.why.noPlace")), blocked: true };
    return {
      press: () => revise({ slot: draft.slot, taken: value === draft.taken ? undefined : value }),
      blocked: false,
    };
  }

  /** The hand cards that a Switch can put in for the row's card with this value. */
  tradesFor(value: number): string[] {
    return [
      ...new Set(
        this.scene.legal.filter((step) => step.startsWith(`switch ${value} `)).map((step) => step.split(" ")[2]),
      ),
    ];
  }

  /** Whether a Switch has been picked that can put this card in somewhere. */
  couldGoIn(card: string): boolean {
    const { view, draft } = this.scene;
    return this.switching && !draft.taken && view.row.some(({ value }) => this.tradesFor(value).includes(card));
  }

  jokerStep(value: number): string | undefined {
    return this.scene.legal.find((step) => step === `${this.naming} ${value}`);
  }

  actions(): Action[] {
    const { legal, draft, revise, send } = this.scene;
    const plain = PLAIN_STEPS.filter((step) => legal.includes(step));
    if (plain.length)
      return plain.map((step) => ({ name: step, label: t(`help.do.${step}`), press: () => send(step), primary: true }));
    if (!this.card || (this.isHandedDue && !draft.taken)) return [];
    const earlier = draft.joker ? { ...draft, joker: false } : draft.taken ? { slot: draft.slot } : {};
    return [{ name: "back", label: t("back"), press: () => revise(earlier) }];
  }

  /** What is wanted, and of whom. */
  status(): string {
    const { view, names, legal, draft } = this.scene;
    const [caller, helper, actor] = [view.caller, view.helper, view.actor].map((seat) =>
      typeof seat === "number" ? names[seat] : "",
    );
    const say = (key: string) =>
      t(`help.status.${key}`, {
        ...{ caller, helper, actor, value: draft.taken },
        ...{ card: cardName(this.card ?? ""), handed: aCard(view.handed ?? "") },
      });
    const handed = this.isHandedDue ? "handed." : "";
    if (!legal.length) return say(!actor ? "dealing" : view.caller === null ? "other.turn" : `other.${view.phase}`);
    if (PLAIN_STEPS.includes(legal[0])) return say(`${handed}${legal[0]}`);
    if (this.naming) return say(this.switching ? "value" : `${handed}value`);
    if (this.switching) return say(draft.taken ? "putIn" : `${handed}take`);
    if (this.step) return say(handed ? "handed.confirm" : `confirm.${this.step.split(" ")[0]}`);
    const isHandedOver = view.caller !== null && view.options.helping === "caller_plays";
    return say(isHandedOver ? `handed.${view.phase}` : view.phase);
  }

  #stepsOf(card: string): string[] {
    return this.scene.legal.filter((step) => cardOf(step) === card);
  }

  #whyNot(card: string): string {
    const { legal, view } = this.scene;
    if (!legal.length) return t("notYourTurn");
    if (this.couldGoIn(card)) return t("help.why.rowFirst");
    if (this.isHandedDue) return t("help.why.handed");
    if (legal.includes("pass")) return t("help.why.pass");
    if (view.phase === "opening") return t("help.why.opening", { value: legal[0].split(" ")[1] });
    const end = last(view.row);
    if (!end) return t("help.why.emptyRow", { card: cardName(card) });
    return card === "switch" ? t("help.why.noNumber") : t("help.why.tooLow", { card, value: end.value });
  }
}
