/** Help!, as the coach speaks of it. */

import { capitalised, listed, t } from "../../shared/texts.ts";
import type { Coaching } from "../../table/game.ts";
import { cardOf } from "./cards.ts";
import type { Draft, HelpView } from "./types.ts";
import { aCard, rowCardName } from "./words.ts";

export const coaching: Coaching<HelpView, Draft> = {
  stepInWords(step) {
    const [kind, card = "", laid = "", value] = step.split(" ");
    const words = t(`help.step.${kind}`, {
      card: ["give", "hand"].includes(kind) ? aCard(card) : card,
      laid: rowCardName({ card: laid, value: Number(value ?? laid) }),
    });
    return capitalised(words);
  },

  blanks({ kept = [] }) {
    return { kept: listed([kept].flat().map(String).map(aCard)) };
  },

  draftOf(step, { hands, seat, phase }) {
    const [kind, first, second] = step.split(" ");
    const trade = kind === "switch" ? { taken: Number(first), putIn: second === "joker" ? second : undefined } : {};
    if (phase === "playing") return trade;
    const slot = hands[seat ?? 0]?.map(String).indexOf(cardOf(step)) ?? -1;
    return slot < 0 ? {} : { slot, ...trade };
  },
};
