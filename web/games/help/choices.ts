/** What a touch means. All that is offered is read from the legal steps; nothing here decides what is legal. */

import type { Action } from "../../shared/controls.tsx";
import type { Touch } from "../../shared/drawing.tsx";
import { last } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { cardOf, piecesOf } from "./cards.ts";
import { isDragging } from "./drag.ts";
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
  /** The seat that gets the card, where one is given or handed over. */
  readonly receiver: number | null;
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
    this.naming =
      this.switching && draft.taken && draft.putIn === "joker"
        ? `switch ${draft.taken} joker`
        : namesJoker
          ? "joker"
          : null;
    const isHanding = view.phase === "helping" && view.options.helping === "caller_plays";
    this.receiver = view.phase === "giving" ? view.helper : isHanding ? view.caller : null;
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
    const { draft, legal, revise } = this.scene;
    const card = this.hand[slot];
    if (this.card && slot === draft.slot) return { press: this.step ? this.play : () => revise({}) };
    if (this.switching) return this.trade(draft.taken, card === draft.putIn ? undefined : card);
    if (!this.isHandedDue && this.#stepsOf(card).length) return { press: () => revise({ slot }) };
    // Where only a Switch can be played, a card that it could put in can only be meant for that.
    if (legal.every((step) => step.startsWith("switch")) && this.#couldGoIn(card))
      return { press: () => revise({ slot: this.hand.indexOf("switch"), putIn: card }) };
    return this.#refusal(() => this.#whyNot(card));
  }

  rowCard(value: number): Touch {
    const { taken, putIn } = this.scene.draft;
    if (!this.tradesFor(value).length) return this.#refusal(() => t("help.why.noPlace"));
    return this.trade(value === taken ? undefined : value, putIn);
  }

  /** Goes on with a Switch, of whose two cards either or both are chosen. */
  trade(taken?: number, putIn?: string): Touch {
    const { draft, revise, send } = this.scene;
    if (putIn && taken && !this.tradesFor(taken).includes(putIn)) return this.#refusal(() => whyNoTrade(putIn));
    if (putIn && !this.#couldGoIn(putIn))
      return this.#refusal(() =>
        this.isHandedDue ? whyNoTrade(putIn) : t("help.why.switchPicked", { card: aCard(putIn) }),
      );
    const isWhole = taken && putIn && putIn !== "joker";
    return { press: () => (isWhole ? send(`switch ${taken} ${putIn}`) : revise({ slot: draft.slot, taken, putIn })) };
  }

  jokerValue(value: number): Touch {
    const { legal, view, send } = this.scene;
    const step = `${this.naming} ${value}`;
    if (legal.includes(step)) return { press: () => send(step) };
    const isTaken = view.row.some((card) => card.value === value);
    return this.#refusal(() => (isTaken ? t("help.why.valueTaken", { value }) : t("help.why.noTrade")));
  }

  /** The hand cards that a Switch can put in for the row's card with this value. */
  tradesFor(value: number): string[] {
    return [
      ...new Set(
        this.scene.legal.filter((step) => step.startsWith(`switch ${value} `)).map((step) => step.split(" ")[2]),
      ),
    ];
  }

  actions(): Action[] {
    const { legal, draft, revise, send } = this.scene;
    const plain = PLAIN_STEPS.filter((step) => legal.includes(step));
    if (plain.length)
      return plain.map((step) => ({ name: step, label: t(`help.do.${step}`), press: () => send(step), primary: true }));
    if (!this.card || isDragging.value || (this.isHandedDue && !draft.taken && !draft.putIn)) return [];
    const earlier = draft.putIn ? { ...draft, putIn: undefined } : draft.taken ? { slot: draft.slot } : {};
    return [{ name: "back", label: t("back"), press: () => revise(earlier) }];
  }

  /** What is wanted, and of whom. */
  status(): string {
    const { view, names, legal, draft } = this.scene;
    const [caller, helper, actor, receiver] = [view.caller, view.helper, view.actor, this.receiver].map((seat) =>
      typeof seat === "number" ? names[seat] : "",
    );
    const say = (key: string) =>
      t(`help.status.${key}`, {
        ...{ caller, helper, actor, receiver, value: draft.taken },
        ...{ card: cardName(this.card ?? ""), putIn: aCard(draft.putIn ?? ""), handed: aCard(view.handed ?? "") },
      });
    const handed = this.isHandedDue ? "handed." : "";
    if (!legal.length) return say(!actor ? "dealing" : view.caller === null ? "other.turn" : `other.${view.phase}`);
    if (PLAIN_STEPS.includes(legal[0])) return say(`${handed}${legal[0]}`);
    if (this.naming) return say(this.switching ? "value" : `${handed}value`);
    if (this.switching) return say(draft.taken ? "putIn" : draft.putIn ? "takeFor" : `${handed}take`);
    if (this.step && isDragging.value) return say(this.receiver === null ? "letGo.play" : "letGo.give");
    if (this.step) return say(handed ? "handed.confirm" : `confirm.${this.step.split(" ")[0]}`);
    const isHandedOver = view.caller !== null && view.options.helping === "caller_plays";
    return say(isHandedOver ? `handed.${view.phase}` : view.phase);
  }

  #refusal(reason: () => string): Touch {
    return { press: () => this.scene.explain(reason()), blocked: true };
  }

  #couldGoIn(card: string): boolean {
    return this.scene.view.row.some(({ value }) => this.tradesFor(value).includes(card));
  }

  #stepsOf(card: string): string[] {
    return this.scene.legal.filter((step) => cardOf(step) === card);
  }

  #whyNot(card: string): string {
    const { legal, view } = this.scene;
    if (!legal.length) return t("notYourTurn");
    if (this.isHandedDue) return t("help.why.handed");
    if (legal.includes("pass")) return t("help.why.pass");
    if (view.phase === "opening") return t("help.why.opening", { value: legal[0].split(" ")[1] });
    const end = last(view.row);
    if (!end) return t("help.why.emptyRow", { card: cardName(card) });
    return card === "switch" ? t("help.why.noNumber") : t("help.why.tooLow", { card, value: end.value });
  }
}
