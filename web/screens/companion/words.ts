import { secretIn } from "../../features/records/companion-games.ts";
import { capitalised, t } from "../../shared/texts.ts";
import type { Keypad, Wanted } from "../../table/keypad.tsx";
import { isLead } from "./reading.ts";

function leaderOf(step: string): number {
  return Number(step.split(" ")[1]);
}

export function keyInWords(keypad: Keypad, key: string, names: string[]): string {
  return isLead(key) ? t("companion.leads", { name: names[leaderOf(key)] }) : keypad.keyInWords(key);
}

export function keysInWords(keypad: Keypad, keys: string[], names: string[]): string {
  return keys.map((key) => keyInWords(keypad, key, names)).join(" · ");
}

export function entryInWords(keypad: Keypad, entry: string[], names: string[]): string {
  if (isLead(entry[0])) return keyInWords(keypad, entry[0], names);
  const secret = secretIn(entry[0]);
  return capitalised(keypad.entryInWords(secret ? [secret.step] : entry));
}

export function questionInWords(keypad: Keypad, wanted: Wanted, typed: string[], names: string[]): string {
  return wanted.legal.some(isLead) ? t("companion.ask.lead") : keypad.question(wanted, typed, names);
}
