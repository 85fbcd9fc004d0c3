/** What a touch means in the race. All that is offered is read from the legal steps. */

import type { Look } from "../../shared/cast/looks.ts";
import type { Action } from "../../shared/controls.tsx";
import type { Touch } from "../../shared/drawing.tsx";
import { present } from "../../shared/lists.ts";
import { about, t } from "../../shared/texts.ts";
import { WHITE } from "./pieces.ts";
import type { Die, Disc, Move, PlannedMove, UitbrekersScene } from "./types.ts";
import { colourName } from "./words.ts";

export class Turn {
  readonly takes: { step: string; dice: string[] }[];
  readonly picked: string[];
  /** The `take` that the picked dice make, if they make one. */
  readonly take: string | undefined;
  readonly forward: Move[];
  readonly backward: Move[];
  /** Whether the white die is in hand. */
  readonly pulling: boolean;
  readonly offered: Move[];
  /** Whether the coloured dice end the same way in any order. */
  readonly isOrderFree: boolean;
  /** The orders in which one touch can play all the coloured dice. */
  readonly shortcuts: string[][];
  /** The dice that the coach would take, or the one that it would play. */
  readonly advisedDice: string[];
  /** The disc that it would move or pull back. */
  readonly advisedDisc: string | undefined;
  /** The rest of the turn as the coach would play it. */
  readonly planned: PlannedMove[];

  constructor(private readonly scene: UitbrekersScene) {
    const { view, legal, draft } = scene;
    this.takes = legal
      .filter((step) => step.startsWith("take"))
      .map((step) => ({ step, dice: step.split(" ").slice(1) }));
    this.picked = draft.dice ?? [];
    this.take = this.#takesWith(this.picked).find(({ dice }) => dice.length === this.picked.length)?.step;
    const moves = view.moves.filter(({ step }) => legal.includes(step));
    this.forward = moves.filter(({ step }) => step.startsWith("move"));
    this.backward = moves.filter(({ step }) => step.startsWith("back"));
    this.pulling = this.backward.length > 0 && (Boolean(draft.white) || !this.forward.length);
    this.offered = this.pulling ? this.backward : this.forward;
    this.isOrderFree = view.orders.length === 1;
    this.shortcuts = this.#shortcuts();
    const [kind, ...pieces] = scene.advised?.split(" ") ?? [];
    this.advisedDice = kind === "back" ? [WHITE] : kind === "bet" ? [] : pieces;
    this.advisedDisc = kind === "move" || kind === "back" ? pieces[0] : undefined;
    this.planned = (scene.advice?.landings ?? []) as PlannedMove[];
  }

  /** Makes a move, and with it the rest of the turn if that leaves nothing to choose. */
  play({ step, rest_of_turn }: Move): void {
    this.scene.send(step, rest_of_turn);
  }

  die(die: Die): Touch {
    const { revise, explain, sent } = this.scene;
    if (sent) return { press: () => explain(""), blocked: true };
    const allow = (press: () => void) => ({ press, blocked: false });
    const move = this.forward.find(({ disc }) => disc === die);
    if (move) return allow(() => this.play(move));
    if (die === WHITE && this.backward.length) return allow(() => revise(this.pulling ? {} : { white: true }));
    if (this.picked.includes(die)) return allow(() => revise({ dice: this.picked.filter((other) => other !== die) }));
    if (this.#takesWith([...this.picked, die]).length) return allow(() => revise({ dice: [...this.picked, die] }));
    return { press: () => explain(this.#whyNot(die)), blocked: true };
  }

  /** A disc stands for its die, unless the white die is in hand. One that cannot move stands for the ring around it. */
  touchDisc(disc: Disc) {
    const field = this.scene.view.path.find(({ discs }) => discs.includes(disc))?.field;
    const arriving = this.offered.filter(({ to }) => to === field);
    const isOnlyRinged = arriving.length === 1 && !this.offered.some((move) => move.disc === disc);
    if (!this.pulling) return isOnlyRinged ? this.play(arriving[0]) : this.die(disc).press();
    const move = this.backward.find((back) => back.disc === disc);
    return move
      ? this.play(move)
      : this.scene.explain(this.#whyStuck(disc) ?? t("uitbrekers.why.inCell", { colour: colourName(disc) }));
  }

  actions(): Action[] {
    const { send, revise } = this.scene;
    const { take } = this;
    if (this.takes.length)
      return [
        { name: "roll", label: t("uitbrekers.roll"), press: () => take && send(take), primary: true, disabled: !take },
      ];
    const [first, ...following] = (this.offered.length && this.scene.advice?.plan) || [];
    return present([
      this.pulling && this.forward.length > 0 && { name: "back", label: t("back"), press: () => revise({}) },
      first !== undefined && {
        name: "play-plan",
        label: t("coach.playPlan"),
        press: () => send(first, following),
        primary: true,
      },
    ]);
  }

  /** What is wanted, and of whom. */
  status(looks: Look[]): string {
    const { view, names, legal } = this.scene;
    if (view.phase === "betting") {
      const undecided = view.has_bet.flatMap((hasBet, seat) => (hasBet ? [] : [seat]));
      // A bot is asked only after the seats before it, and keeps nobody waiting.
      const people = undecided.filter((seat) => !looks[seat].isBot);
      return t("uitbrekers.status.other.betting", about(people.length ? people : undecided, names));
    }
    if (!legal.length)
      return view.player === null
        ? t("uitbrekers.status.lot")
        : t(`uitbrekers.status.other.${view.phase === "taking" ? "taking" : "moving"}`, { name: names[view.player] });
    if (this.take)
      return t(this.#takesWith(this.picked).length > 1 ? "uitbrekers.status.rollOrWhite" : "uitbrekers.status.roll");
    if (this.takes.length) return t("uitbrekers.status.take", { limit: this.#limit() });
    if (this.pulling)
      return t("uitbrekers.status.pull", { pips: view.dice.find(({ die }) => die === WHITE)?.pips ?? 0 });
    // The other sentences speak of the rings, which only the television shows.
    if (this.scene.isHandOnly)
      return t(
        this.isOrderFree && this.shortcuts.length ? "uitbrekers.status.hand.all" : "uitbrekers.status.hand.move",
      );
    if (this.isOrderFree && this.shortcuts.length)
      return t(this.backward.length ? "uitbrekers.status.move.allOrWhite" : "uitbrekers.status.move.all");
    return legal.length > 1
      ? t("uitbrekers.status.move")
      : t("uitbrekers.status.move.only", { colour: colourName(this.forward[0].disc) });
  }

  /** Without the white die, a touch on the die that goes first does as much, so there is no button for each order. */
  #shortcuts(): string[][] {
    const { view, legal, advised, advice } = this.scene;
    // The plan has a button of its own, and any other order would spoil it.
    if (!legal.length || advice?.plan) return [];
    if (this.isOrderFree) {
      const [order] = view.orders;
      const first = order.find((step) => step === advised) ?? order.find((step) => legal.includes(step));
      return first && order.length > 1 ? [[first, ...order.filter((step) => step !== first)]] : [];
    }
    const firsts = new Set(view.orders.map(([first]) => first));
    const hasWhite = view.dice.some(({ die, played }) => die === WHITE && !played);
    return hasWhite && firsts.size === view.orders.length ? view.orders.filter(([first]) => legal.includes(first)) : [];
  }

  #takesWith(dice: string[]) {
    return this.takes.filter((take) => dice.every((die) => take.dice.includes(die)));
  }

  #limit(): string {
    const { view } = this.scene;
    const count = Math.min(view.dice_limits.coloured, view.prison.length + view.path.length);
    return t(count === view.dice_limits.in_all ? "uitbrekers.limit.inAll" : "uitbrekers.limit.plusWhite", { count });
  }

  #whyStuck(disc: Die): string | null {
    if (disc === WHITE) return null;
    const { view } = this.scene;
    const colour = colourName(disc);
    if (view.boats.flat().includes(disc)) return t("uitbrekers.why.inBoat", { colour });
    return view.path.some(({ discs }) => discs.slice(0, -1).includes(disc))
      ? t("uitbrekers.why.covered", { colour })
      : null;
  }

  #whyNot(die: Die): string {
    const { view, legal } = this.scene;
    if (!legal.length) return t("notYourTurn");
    if (this.takes.length) return this.#whyStuck(die) ?? t("uitbrekers.why.enough", { limit: this.#limit() });
    const rolled = view.dice.find((taken) => taken.die === die);
    if (!rolled || rolled.played) return t(rolled ? "uitbrekers.why.played" : "uitbrekers.why.notTaken");
    return this.#whyStuck(die) ?? t("uitbrekers.why.nobodyOut");
  }
}
