/** This person's preferences. They stay in the browser, so people at one table can differ. */

import { signal } from "@preact/signals";
import { recall, remember } from "./storage.ts";

export const LANGUAGES = { en: "English", de: "Deutsch", nl: "Nederlands" };
export const THEMES = ["auto", "light", "dark"] as const;
/** How long things take, compared with the normal speed. */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

export type Language = keyof typeof LANGUAGES;

interface Settings {
  language: Language;
  theme: (typeof THEMES)[number];
  speed: keyof typeof SPEEDS;
  sound: boolean;
  vibration: boolean;
  /** Whether bots make remarks, and faces react to the game. */
  reactions: boolean;
  playForced: boolean;
}

export type Switch = "sound" | "vibration" | "reactions" | "playForced";

/** Chrome has the function on a laptop too, where it does nothing. */
export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((code): code is Language => code in LANGUAGES);

export const settings = signal<Settings>({
  language: spoken ?? "en",
  theme: "auto",
  speed: "normal",
  sound: true,
  vibration: true,
  reactions: true,
  playForced: false,
  ...recall("settings", {}),
});

/** Only what was chosen is stored, so the rest goes on following the browser. */
export function changeSettings(chosen: Partial<Settings>): void {
  settings.value = { ...settings.value, ...chosen };
  remember("settings", { ...recall("settings", {}), ...chosen });
}

/** Calls `listener` whenever the person turns this setting on or off. */
export function whenSwitched(name: Switch, listener: (isOn: boolean) => void): void {
  let wasOn = settings.peek()[name];
  settings.subscribe(({ [name]: isOn }) => {
    if (isOn !== wasOn) listener(isOn);
    wasOn = isOn;
  });
}

/** How long something takes at this person's speed. */
export function paced(milliseconds: number): number {
  return milliseconds * SPEEDS[settings.peek().speed];
}
