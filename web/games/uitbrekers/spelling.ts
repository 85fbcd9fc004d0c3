/**
 * How keys spell steps. A die's key is its colour and pips, so a throw is entered as it lies, in any order, and
 * makes the `take` with its rolls. A convict's key puts him on the next berth of a bet.
 */

import { last } from "../../shared/lists.ts";
import type { Reading } from "../../table/keypad.tsx";
import { BOAT_OF_BERTH, COLOURS, partsOf } from "./pieces.ts";
import type { Boats, Disc } from "./types.ts";

/** Ends a throw to which another die could have been added. */
export const THROWN = "thrown";

export function read(keys: string[], legal: string[]): Reading {
  // Whoever could not see that a throw was complete has ended it all the same.
  if (keys[0] === THROWN) return [];
  if (isBet(legal[0])) return readBet(keys, legal);
  if (legal[0].startsWith("take")) return readThrow(keys, legal);
  return legal.includes(keys[0]) ? keys : "impossible";
}

const isRoll = (key: string) => key.startsWith("roll");
const isConvict = (key: string) => COLOURS.includes(key as Disc);

/** How many keys of this kind stand at the start. */
function runOf(isOfKind: (key: string) => boolean, keys: string[]): number {
  const end = keys.findIndex((key) => !isOfKind(key));
  return end < 0 ? keys.length : end;
}

export function entryLength(keys: string[]): number {
  const rolls = runOf(isRoll, keys);
  if (rolls) return rolls + Number(keys[rolls] === THROWN);
  return Math.min(runOf(isConvict, keys), COLOURS.length) || 1;
}

/** The keys at the end that have begun a throw or a bet. */
export function unfinishedIn(keys: string[]): string[] {
  const newestFirst = [...keys].reverse();
  const length = runOf(isRoll, newestFirst) || runOf(isConvict, newestFirst) % COLOURS.length;
  return keys.slice(keys.length - length);
}

export function stepMeant(keys: string[]): string {
  const dice = [...rollsIn(keys).keys()];
  return (dice.length ? ["take", ...dice] : keys).join(" ");
}

export function isBet(step: string): boolean {
  return /^(bet|show) /.test(step);
}

export function boatsOf(step: string): Boats {
  return partsOf(step.replace(/^show \d+/, "bet"))[1];
}

/** The latest key of each die that has one. */
export function rollsIn(keys: string[]): Map<string, string> {
  return new Map(keys.filter(isRoll).map((key) => [key.split(" ")[1], key]));
}

function readBet(keys: string[], legal: string[]): Reading {
  const isNew = (key: string, place: number) => isConvict(key) && keys.indexOf(key) === place;
  const fits = (boats: Boats) => keys.every((colour, berth) => boats[BOAT_OF_BERTH[berth]].includes(colour as Disc));
  const bet = keys.every(isNew) && legal.find((step) => fits(boatsOf(step)));
  return !bet ? "impossible" : keys.length === COLOURS.length ? [bet] : "unfinished";
}

function readThrow(keys: string[], legal: string[]): Reading {
  if (!keys.every((key) => key === THROWN || isRoll(key))) return "impossible";
  const rolls = rollsIn(keys);
  const diceOf = (take: string) => take.split(" ").slice(1);
  const takes = legal.filter((take) => [...rolls.keys()].every((die) => diceOf(take).includes(die)));
  const exact = takes.find((take) => diceOf(take).length === rolls.size);
  const isEnded = last(keys) === THROWN;
  if (exact && (isEnded || takes.length === 1)) return [exact, ...diceOf(exact).map((die) => String(rolls.get(die)))];
  return takes.length && !isEnded ? "unfinished" : "impossible";
}

export function entriesOf(steps: string[]): string[][] {
  const entries: string[][] = [];
  for (const step of steps) {
    if (isRoll(step)) last(entries)?.push(step);
    else entries.push([step]);
  }
  return entries;
}
