import { t } from "../texts.ts";

/** "2nd", for a place at a table. */
export function ordinal(place: number): string {
  return t(`ordinal.${place <= 3 ? place : "other"}`, { place });
}
