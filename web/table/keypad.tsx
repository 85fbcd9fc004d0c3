/** What the companion asks of a game: keys for all that happens at a real table, and how they spell steps. */

import type { ComponentChildren } from "preact";
import { classes } from "../shared/controls.tsx";
import type { View } from "../shared/wire.ts";

/** The steps that some keys make, or that they are the start of some, or that they cannot be. */
export type Reading = string[] | "unfinished" | "impossible";

/** What is to be entered next. */
export interface Wanted<V extends View = View> {
  view: V;
  legal: string[];
  /** Whose step it is. */
  seat: number | null;
}

export interface Pad<V extends View = View> {
  /** Nothing while the server has yet to say. Every key can then be pressed, and is read later. */
  wanted: Wanted<V> | null;
  /** The keys of the entry that is being made. Without `wanted`, they are a guess. */
  typed: string[];
  isPossible(key: string): boolean;
  isAdvised(key: string): boolean;
  label(key: string): string;
  press(key: string): void;
  /** Set where it is for the person to say which keys are needed. */
  turnTo?(panel: string): void;
}

/** The panel with the players' names, which every game has. */
export const LEAD = "lead";

/** A round or a race that is over. */
export interface Ending {
  /** Counted from 1. */
  number: number;
  title: string;
  /** The points that it gave each seat. */
  gains: number[];
  /** Whether the next one has yet to be played. */
  isFresh: boolean;
}

export interface Keypad<V extends View = View> {
  /** By their names, under which the game's texts have their titles. */
  panels: Record<string, (props: { pad: Pad<V> }) => ComponentChildren>;
  panelFor(legal: string[]): string;
  /** A button for the row under a panel. */
  Finish?(props: { pad: Pad<V>; panel: string }): ComponentChildren;
  read(keys: string[], legal: string[]): Reading;
  /** How many of the first keys were meant as one entry, although they make none. */
  entryLength(keys: string[], legal: string[]): number;
  /** What follows these keys or this entry, as far as one can tell without the rules. */
  guess(pressed: string[]): { panel: string; typed: string[] };
  /** Why the last of these keys is impossible, where the view shows that. This needs no connection. */
  whyNot(keys: string[], wanted: Wanted<V>): string | null;
  /** The whole step that impossible keys come nearest to, so that the server can say why it cannot be. */
  stepMeant(keys: string[], wanted: Wanted<V>): string;
  question(wanted: Wanted<V>, typed: string[], names: string[]): string;
  /** The keys that may begin or continue this step. */
  keysOf(step: string): string[];
  keyInWords(key: string): string;
  entryInWords(entry: string[]): string;
  /** A record's steps as they would have been entered. */
  entriesOf(steps: string[]): string[][];
  /** The first words of the steps, and the types of the events, that only some seats see. */
  secrets: string[];
  lastEnding(view: V): Ending | null;
}

interface KeyProps {
  pad: Pick<Pad, "isPossible" | "isAdvised" | "label" | "press">;
  name: string;
  chosen?: boolean;
  /** Whether its children say in words what it does. */
  isWorded?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** One that is not possible keeps its place, so that the thumb learns where each is, and answers with the reason. */
export function Key({ pad, name, chosen, isWorded, children, class: kind }: KeyProps) {
  const isPossible = pad.isPossible(name);
  return (
    <button
      type="button"
      class={classes("key", kind ?? {}, { advised: pad.isAdvised(name) })}
      data-key={`key ${name}`}
      data-next={isPossible ? "" : undefined}
      tabIndex={isPossible ? 0 : -1}
      aria-label={isWorded ? undefined : pad.label(name)}
      aria-disabled={!isPossible || undefined}
      aria-pressed={chosen}
      onClick={() => pad.press(name)}
    >
      {children}
    </button>
  );
}
