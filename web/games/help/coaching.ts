/** Help!, as the coach speaks of it. */

import { type Blanks, listed, t } from "../../shared/texts.ts";
import type { Coaching } from "../../table/game.ts";
import type { Draft, HelpView } from "./types.ts";
import { cardName, rowCardName } from "./words.ts";

export const coaching: Coaching<HelpView, Draft> = {
  stepInWords(step) {
    const [kind, card = "", laid = "", value] = step.split(" ");
    return t(`help.step.${kind}`, {
      card: cardName(card),
      laid: rowCardName({ card: laid, value: Number(value ?? laid) }),
    });
  },

  blanks({ card = "", taken = "", kept = [], ...numbers }) {
    const name = (each: unknown) => cardName(String(each));
    return { ...(numbers as Blanks), card: name(card), taken: name(taken), kept: listed([kept].flat().map(name)) };
  },

  draftOf(step, { hands, seat }) {
    const [kind, first, second] = step.split(" ");
    const card = ["play", "give"].includes(kind) ? first : kind;
    const slot = hands[seat ?? 0]?.map(String).indexOf(card) ?? -1;
    if (slot < 0) return {};
    return kind === "switch" ? { slot, taken: Number(first), joker: second === "joker" } : { slot };
  },
};
