import { t } from "../../shared/texts.ts";

export const SPECIALS = ["joker", "switch", "zap", "no"];

export function cardName(card: string): string {
  return SPECIALS.includes(card) ? t(`help.card.${card}`) : card;
}

export function rowCardName({ card, value }: { card: string; value: number }): string {
  return card === "joker" ? t("help.jokerAs", { value }) : card;
}
