/** The page's words. A text has `{blanks}`; one with plural forms takes the form for its `count`. */

export const LANGUAGES = { en: "English", de: "Deutsch", nl: "Nederlands" };

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

/** @type {Record<string, string | Record<string, string>>} */
let texts = {};
let language = "en";

/**
 * @param {string} wanted
 * @param {string[]} games Each has texts of its own, under its name.
 */
export async function loadTexts(wanted, games) {
  const files = ["", ...games].map(async (game) => {
    const response = await fetch(`web/${game && `${game}/`}texts/${wanted}.json`);
    return Object.entries(await response.json()).map(([key, text]) => [game ? `${game}.${key}` : key, text]);
  });
  texts = Object.fromEntries((await Promise.all(files)).flat());
  language = document.documentElement.lang = wanted;
}

/**
 * @param {string} key
 * @param {Record<string, string | number | undefined>} values
 * @returns {string}
 */
export function t(key, values = {}) {
  const entry = texts[key];
  if (entry === undefined) throw new Error(`No ${language} text for ${key}`);
  const form = typeof entry === "string" ? entry : entry[new Intl.PluralRules(language).select(Number(values.count))];
  return form.replace(/\{(\w+)\}/g, (_, blank) => {
    if (values[blank] === undefined) throw new Error(`No ${blank} for the text ${key}`);
    return isolated(String(values[blank]));
  });
}

/**
 * Keeps a name written right to left from turning the sentence around it.
 * @param {string} words
 */
function isolated(words) {
  return /[\p{sc=Arab}\p{sc=Hebr}\p{Bidi_Control}]/u.test(words) ? `\u2068${words}\u2069` : words;
}

/**
 * "A, B and C", or "A, B or C".
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} type
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat(language === "en" ? "en-GB" : language, { type }).format(items.map(isolated));
}

/**
 * The blanks for a sentence about some of the seats.
 * @param {number[]} seats
 * @param {string[]} names
 */
export function about(seats, names) {
  return { names: listed(seats.map((seat) => names[seat])), count: seats.length };
}

/** @param {number} seconds Rounded down to the largest unit that fits. */
export function duration(seconds) {
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? ["second", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" }).format(
    Math.floor(seconds / length),
  );
}

/** @param {number} share From 0 to 1. */
export function percent(share) {
  return new Intl.NumberFormat(language, { style: "percent" }).format(share);
}

/** @param {number} time */
export function dated(time) {
  const regional = navigator.languages.find((tag) => tag.startsWith(language));
  return new Intl.DateTimeFormat(regional ?? language, { dateStyle: "medium", timeStyle: "short" }).format(time);
}
