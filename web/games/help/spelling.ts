/** How the companion's keys spell steps. A card has one key, whether it is drawn, played, handed over or given. */

import { last, range } from "../../shared/lists.ts";
import type { Reading, Wanted } from "../../table/keypad.tsx";
import { VALUES } from "./cards.ts";
import type { HelpView } from "./types.ts";

export const NUMBERS = range(VALUES).map((index) => String(index + 1));
export const CALLS = ["help", "sorry", "pass"];
/** The steps that their card's key alone makes. */
const WITH_A_CARD = ["draw", "play", "give", "hand"];

export function keysOf(step: string): string[] {
  const words = step.split(" ");
  return WITH_A_CARD.includes(words[0]) ? words.slice(1) : words;
}

export function read(keys: string[], legal: string[]): Reading {
  const step = legal.find((each) => keys.every((key, place) => keysOf(each)[place] === key));
  return !step ? "impossible" : keysOf(step).length === keys.length ? [step] : "unfinished";
}

export function entryLength(keys: string[], legal: string[]): number {
  if (verbOfACard(legal) !== "play") return 1;
  const entry = /^(switch \d+ (joker \d+|joker|\d+)|(switch|joker) \d+)/.exec(keys.join(" "));
  return entry ? entry[0].split(" ").length : 1;
}

/** A Joker or a Switch is completed with values that suit the row, so that any objection is to the keys themselves. */
export function stepMeant(keys: string[], { view, legal }: Wanted<HelpView>): string {
  const verb = verbOfACard(legal);
  if (NUMBERS.includes(keys[0]) || (verb !== "play" && !CALLS.includes(keys[0]))) return [verb, ...keys].join(" ");
  const row = view.row.map(({ value }) => String(value));
  if (keys[0] === "joker") return `joker ${keys[1] ?? NUMBERS.find((value) => !row.includes(value))}`;
  if (keys[0] !== "switch") return keys[0];
  const [, taken = last(row) ?? NUMBERS[0], putIn = taken, value = taken] = keys;
  return putIn === "joker" ? `switch ${taken} joker ${value}` : `switch ${taken} ${putIn}`;
}

/** What a card's key means now. */
export function verbOfACard(legal: string[]): string {
  return WITH_A_CARD.find((verb) => legal.some((step) => step.startsWith(verb))) ?? "play";
}
