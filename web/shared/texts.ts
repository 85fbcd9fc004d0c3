/**
 * The page's words. A text has `{blanks}`; one with plural forms takes the form for its `count`.
 * Every language comes with the page, so a change needs no connection. A component that uses a text follows that change.
 */

import { computed, signal } from "@preact/signals";
import { inUnits } from "./durations.ts";
import type { Refused } from "./refused.ts";
import { settings } from "./settings.ts";

type Texts = Record<string, string | Record<string, string>>;
export type Blanks = Record<string, string | number | undefined>;

/** The rules, the log's sentences and the coach's reasons are in the Python package, since the terminal says them too. */
const FILES = import.meta.glob<Texts>(
  [
    "./**/texts/??.json",
    "../{games,screens,features,table}/**/texts/??.json",
    "../../src/spieltisch/{parts,games/*}/texts/*.json",
  ],
  { eager: true, import: "default" },
);
/** The blocks that Unicode keeps for such scripts, and the marks that change the direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

const files = signal(FILES);
export const language = computed(() => settings.value.language);
const plurals = computed(() => new Intl.PluralRules(language.value));
const lists = computed(() => {
  const locale = language.value === "en" ? "en-GB" : language.value;
  return {
    conjunction: new Intl.ListFormat(locale),
    disjunction: new Intl.ListFormat(locale, { type: "disjunction" }),
  };
});

/** A game's texts stand under its name. A screen or a feature may have a folder of its own. */
const texts = computed(() => {
  const chosen = Object.entries(files.value).filter(([path]) => path.includes(`/texts/${language.value}.`));
  return new Map(
    chosen.flatMap(([path, own]) => {
      const game = path.match(/games\/(\w+)\//)?.[1];
      return Object.entries(own).map(([key, text]) => [game ? `${game}.${key}` : key, text]);
    }),
  );
});

export function addTexts(more: Record<string, Texts>): void {
  if (Object.keys(more).some((path) => !(path in files.peek()))) files.value = { ...files.peek(), ...more };
}

export function t(key: string, values: Blanks = {}): string {
  const entry = texts.value.get(key);
  if (entry === undefined) throw new Error(`No ${language.value} text for ${key}`);
  const form = typeof entry === "string" ? entry : entry[plurals.value.select(Number(values.count))];
  return form.replace(/\{(\w+)\}/g, (_, blank) => {
    const value = values[blank];
    if (value === undefined) throw new Error(`No ${blank} for the text ${key}`);
    return isolated(String(value));
  });
}

export function hasText(key: string): boolean {
  return texts.value.has(key);
}

/** By the most telling thing that has a text: a record's fault, the server's code, the status. */
export function wordsFor({ status, problem: { cause, code, facts } }: Refused): string {
  const key = [`record.${cause}`, `error.${code}`, `error.${status}`].find(hasText);
  return t(key ?? "error.other", { status, ...(facts as Blanks) });
}

/** Keeps a name written right to left from turning the sentence around it. */
function isolated(words: string): string {
  return RIGHT_TO_LEFT.test(words) ? `\u2068${words}\u2069` : words;
}

/** "A, B and C", or "A, B or C". */
export function listed(items: string[], type: "conjunction" | "disjunction" = "conjunction"): string {
  return lists.value[type].format(items.map(isolated));
}

/** The blanks for a sentence about some of the seats. */
export function about(seats: number[], names: string[]): Blanks {
  return { names: listed(seats.map((seat) => names[seat])), count: seats.length };
}

/** "3 hours 35 minutes". It is rounded down, so it never promises more time than there is. */
export function duration(seconds: number): string {
  const inWords = ([unit, count]: [string, number]) =>
    new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay: "long" }).format(count);
  return inUnits(seconds).map(inWords).join(" ");
}

export function percent(share: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  return new Intl.NumberFormat(language.value, { style: "percent", signDisplay }).format(share);
}

export function dated(time: number): string {
  // A browser may name what `Intl` refuses, such as "en-US@posix".
  const regional = navigator.languages.join().match(`\\b${language.value}-[A-Z]{2}\\b`)?.[0];
  return new Intl.DateTimeFormat(regional ?? language.value, { dateStyle: "medium", timeStyle: "short" }).format(time);
}

export function capitalised(words: string): string {
  return words[0].toUpperCase() + words.slice(1);
}
