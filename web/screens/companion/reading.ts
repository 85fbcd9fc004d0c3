/** How keys become entries. */

import type { Keypad, Reading } from "../../table/keypad.tsx";

type Reader = Pick<Keypad, "read">;

/** Every game names its first player with this step, which is its own key. */
export function isLead(step: string): boolean {
  return step.startsWith("lead ");
}

/** What the first keys make, and how many that took. If they are impossible, the last of those is why. */
export function readStart(keypad: Reader, keys: string[], legal: string[]): { reading: Reading; used: number } {
  for (let used = 1; used <= keys.length; used++) {
    const reading = read(keypad, keys.slice(0, used), legal);
    if (reading !== "unfinished") return { reading, used };
  }
  return { reading: "unfinished", used: keys.length };
}

function read(keypad: Reader, keys: string[], legal: string[]): Reading {
  if (legal.length && !legal.some(isLead)) return keypad.read(keys, legal);
  return legal.includes(keys[0]) ? keys : "impossible";
}

/** How many entries lie wholly within so many steps. */
export function entriesWithin(entries: string[][], steps: number): number {
  let left = steps;
  const place = entries.findIndex(({ length }) => {
    left -= length;
    return left < 0;
  });
  return place < 0 ? entries.length : place;
}
