import { ordinal } from "../../shared/ordinal/ordinal.ts";
import { hasText, language, listed, t } from "../../shared/texts.ts";
import type { Aid } from "./links.ts";
import type { Measure, Standing } from "./standing.ts";

/** "2nd", "9" or "+3". */
export function figure(standing: Standing, measure: Measure): string {
  const value = standing[measure];
  if (measure === "place") return ordinal(value);
  const signDisplay = measure === "lead" ? "exceptZero" : "auto";
  return new Intl.NumberFormat(language.value, { signDisplay }).format(value).replace("-", "−");
}

export const aidsInWords = (aids: Aid[]) => listed(aids.map((aid) => t(`challenge.aid.${aid}`)));

/** A game may have words of its own, since it knows whether its luck is cards or dice. */
export function inGamesWords(game: string, key: string): string {
  return t(hasText(`${game}.${key}`) ? `${game}.${key}` : key);
}
