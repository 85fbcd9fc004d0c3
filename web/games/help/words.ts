import { t } from "../../shared/texts.ts";
import { SPECIALS } from "./cards.ts";

export function cardName(card: string): string {
  return SPECIALS.includes(card) ? t(`help.card.${card}`) : card;
}

/** A card as the object of a sentence: "the 7", "a Joker". */
export function aCard(card: string): string {
  return t(`help.card.a.${SPECIALS.includes(card) ? card : "number"}`, { card });
}

export function rowCardName({ card, value }: { card: string; value: number }): string {
  return card === "joker" ? t("help.jokerAs", { value }) : card;
}
