/** Days and results in words. */

import { ordinal } from "../../shared/ordinal/ordinal.ts";
import { language, t } from "../../shared/texts.ts";
import { placeOf, type Result } from "./first-attempts.ts";

/** "Sunday 31 January", or with another `style`. */
export function dayInWords(day: string, style: Intl.DateTimeFormatOptions = { weekday: "long" }): string {
  const locale = language.value === "en" ? "en-GB" : language.value;
  return new Intl.DateTimeFormat(locale, { day: "numeric", month: "long", timeZone: "UTC", ...style }).format(
    Date.parse(day),
  );
}

export function placeInWords(result: Result): string {
  return result.winners.includes(0) ? t("daily.won") : t("daily.place", { place: ordinal(placeOf(result)) });
}
