/** What a touch means while betting. A berth takes only those whom some legal bet has there. */

import type { Action } from "../../shared/controls.tsx";
import type { Touch } from "../../shared/drawing.tsx";
import { replaced } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { BOAT_OF_BERTH, partsOf } from "./pieces.ts";
import type { Boats, Disc, Draft, UitbrekersScene } from "./types.ts";

/** There are 630 bets, and every touch looks through them. */
const PARSED = new Map<string, { step: string; boats: Boats }>();

function parsed(step: string) {
  const bet = PARSED.get(step) ?? { step, boats: partsOf(step)[1] };
  PARSED.set(step, bet);
  return bet;
}

export class Bet {
  readonly berths: Draft["berths"];
  /** The berth to fill next, or -1. */
  readonly open: number;
  readonly #legal: { step: string; boats: Boats }[];

  constructor(private readonly scene: UitbrekersScene) {
    this.berths = scene.draft.berths ?? BOAT_OF_BERTH.map(() => null);
    this.open = scene.draft.berth ?? this.berths.indexOf(null);
    this.#legal = scene.legal.map(parsed);
  }

  /** Puts a convict on the open berth, or takes him out again. */
  convict(colour: Disc): Touch {
    const berth = this.berths.indexOf(colour);
    const berths = berth < 0 ? replaced(this.berths, this.open, colour) : replaced(this.berths, berth, null);
    if (!this.#betsWith(berths).length) return { press: () => this.scene.explain(""), blocked: true };
    return { press: () => this.scene.revise({ berths, berth: berth < 0 ? undefined : berth }) };
  }

  actions(): Action[] {
    const { revise, send } = this.scene;
    const isFull = this.open < 0;
    const place = () => send(this.#betsWith(this.berths)[0].step);
    const aid = isFull
      ? { name: "clear", label: t("uitbrekers.bet.clear"), press: () => revise({}) }
      : { name: "fill", label: t("uitbrekers.bet.fill"), press: () => this.#fillAtRandom() };
    return [
      // A guided game offers one bet, which leaves nothing to chance.
      ...(this.#legal.length > 1 ? [aid] : []),
      { name: "bet", label: t("uitbrekers.bet.place"), press: place, primary: true, disabled: !isFull },
    ];
  }

  status(): string {
    if (this.open < 0) return t("uitbrekers.status.betReady");
    const boat = BOAT_OF_BERTH[this.open];
    return t("uitbrekers.status.bet", { boat: boat + 1, count: this.scene.view.options.boat_values[boat] });
  }

  #betsWith(berths: Draft["berths"]) {
    return this.#legal.filter(({ boats }) =>
      berths.every((colour, berth) => !colour || boats[BOAT_OF_BERTH[berth]].includes(colour)),
    );
  }

  #fillAtRandom(): void {
    const fitting = this.#betsWith(this.berths);
    const { boats } = fitting[Math.floor(Math.random() * fitting.length)];
    const rest = boats.map((crew) => crew.filter((colour) => !this.berths.includes(colour)));
    this.scene.revise({
      berths: this.berths.map((colour, berth) => colour ?? rest[BOAT_OF_BERTH[berth]].pop() ?? null),
    });
  }
}
