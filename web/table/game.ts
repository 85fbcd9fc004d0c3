/** The seam between the shared page and a game's folder. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Look } from "../shared/cast/looks.ts";
import type { Action } from "../shared/controls.tsx";
import type { Size } from "../shared/geometry.ts";
import type { Blanks } from "../shared/texts.ts";
import type { Advice, Options, Tell, View } from "../shared/wire.ts";
import type { Keypad } from "./keypad.tsx";
import type { Authorship } from "./model/history.ts";
import type { Pacing } from "./model/playback.ts";

/** All that a game needs to draw one moment. */
export interface Scene<V extends View, Draft> {
  view: V;
  /** The view drawn before `events` happened. */
  before: V | null;
  /** What is new. It is empty once a choice has been begun. */
  events: V["history"];
  names: string[];
  /** Empty while a step is on its way. */
  legal: string[];
  /** The step that is on its way. The draft is then the one that made it. */
  sent: string | null;
  /** The step that the coach advises, whose pieces are marked. */
  advised: string | null;
  /** The advice itself. Where it plans the rest of a turn, the board draws that. */
  advice: Advice | null;
  /** Whether the board is only to be looked at, and has no buttons. */
  isPicture: boolean;
  /** A television shows the table, so the board has only what is this seat's own and what it needs to choose. */
  isHandOnly: boolean;
  /** The parts of a choice made so far. */
  draft: Partial<Draft>;
  revise(draft: Partial<Draft>): void;
  /** The `following` steps are sent after it, for as long as each is the seat's next choice. */
  send(step: string, following?: string[]): void;
  /** Says why something cannot be played. */
  explain(reason: string): void;
}

/** A guided game, played from seat 0. A lesson's key is in the game's texts, and it stands before its step. */
export interface Guide {
  options: { players: number; [name: string]: unknown };
  /** The key of a text for the introduction, on what sets this guide apart. */
  remark?: string;
  /** Options that only make the guided game short. Its rules page and the real game that follows go without them. */
  shortening?: Options;
  script: (string | { lesson: string })[];
}

export interface Coaching<V extends View, Draft> {
  stepInWords(step: string): string;
  /** In a game whose coach plans several steps. It does not begin with a capital of its own. */
  planInWords?(steps: string[]): string;
  /** Where the steps of these events led, as an advice's `landings` say it. */
  landingsOf?(events: V["history"]): Advice["landings"];
  /** For a reason's text: the facts that need the game's own words. */
  blanks(facts: Advice["facts"]): Blanks;
  /** The step, picked up and ready to be confirmed. */
  draftOf(step: string, view: V): Partial<Draft>;
  /** What a seat's moves gave away. */
  Tells?: ComponentType<{ tells: Tell[]; goTo: (steps: number) => void }>;
}

/** How a seat would feel about what has happened in the open. */
export interface Feeling {
  seat: number;
  /** `relieved`: it was got out of trouble. `mischievous`: it has made trouble for others. */
  is: "pleased" | "dismayed" | "relieved" | "mischievous";
}

export interface GamePage<V extends View = View, Draft = object> extends Pacing<V>, Authorship<V> {
  name: string;
  /** The game's artwork, as an `<svg>` that fills a box of any shape from 3:1 to 1:1. */
  Cover(): ComponentChildren;
  Board(props: { scene: Scene<V, Draft>; size: Size }): ComponentChildren;
  /** What is wanted and of whom, and the buttons under the board. */
  prompt(scene: Scene<V, Draft>, looks: Look[]): { status: string; actions: Action[] };
  /** The title of the round or race that has ended in an interlude's view. */
  interludeTitle(view: V): string;
  /** From one event that everybody has seen, and nothing else, so that it cannot betray a secret. */
  feelings(event: V["history"][number]): Feeling[];
  /** How that round or race, or the whole game, came out, in a sentence or two. The board shows the rest. */
  Outcome(props: { view: V; names: string[] }): ComponentChildren;
  /** What the seats' views hold together, for an open replay. */
  secrets(views: V[]): Partial<V>;
  /** Whether others at the device must look away from this choice. */
  choosesInSecret(view: V): boolean;
  /** The pictures in the rules, by chapter. */
  figures(options: V["options"]): Record<string, ComponentChildren>;
  /** By their names in the address. */
  guides: Record<string, Guide>;
  /** The name of the one that teaches a table with these options best. */
  guideFor(options: Options): string;
  coaching: Coaching<V, Draft>;
  keypad: Keypad<V>;
  /** The name of a card or a colour that a refusal's facts spell. Anything else stays as it is. */
  pieceName(spelled: string): string;
}
