/** This person's preferences. They stay in the browser, so people at one table can differ. */

import { recall, remember } from "./storage.js";
import { LANGUAGES } from "./texts.js";

/** How long things take, compared with the normal speed. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

const browserLanguage = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => code in LANGUAGES);

const DEFAULTS = {
  language: browserLanguage ?? "en",
  theme: "auto",
  speed: /** @type {keyof typeof SPEEDS} */ ("normal"),
  sound: true,
  playForced: false,
};

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/** @type {Map<string, () => unknown>} */
const listeners = new Map();

/**
 * @param {keyof typeof DEFAULTS} name
 * @param {() => unknown} listener
 */
export function onSettingChanged(name, listener) {
  listeners.set(name, listener);
}

/**
 * @param {keyof typeof DEFAULTS} name
 * @param {string | boolean} value
 */
export async function changeSetting(name, value) {
  Object.assign(settings, { [name]: value });
  remember("settings", { ...recall("settings", {}), [name]: value });
  await listeners.get(name)?.();
}

/** @param {number} milliseconds At the normal speed. */
export function paced(milliseconds) {
  return milliseconds * SPEEDS[settings.speed];
}
