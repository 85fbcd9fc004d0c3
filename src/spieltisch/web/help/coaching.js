/** Help!, as the coach speaks of it. */

import { listed, t } from "../shared/texts.js";
import { cardName } from "./art.js";
import { rowCardName } from "./row.js";

/** @type {import("../shared/types.js").Coaching<import("./types.js").HelpView, import("./types.js").Draft>} */
export const coaching = {
  stepInWords(step) {
    const [kind, card = "", laid = "", value] = step.split(" ");
    return t(`help.step.${kind}`, {
      card: cardName(card),
      laid: rowCardName({ card: laid, value: Number(value ?? laid) }),
    });
  },

  blanks({ card = "", taken = "", kept = [], ...numbers }) {
    return { ...numbers, card: cardName(card), taken: cardName(taken), kept: listed([kept].flat().map(cardName)) };
  },

  draftOf(step, { hands, seat }) {
    const [kind, first, second] = step.split(" ");
    const slot = hands[seat ?? 0]?.indexOf(["play", "give"].includes(kind) ? first : kind);
    return kind === "switch" ? { slot, taken: Number(first), joker: second === "joker" } : { slot };
  },
};
