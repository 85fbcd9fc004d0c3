import type { Schemas } from "../../shared/wire.ts";
import type { Scene } from "../../table/game.ts";
import type { Call } from "./call.ts";
import type { Choices } from "./choices.ts";
import type { Drag } from "./drag.ts";
import type { Layout } from "./layout.ts";

export type HelpView = Schemas["HelpView"];
export type HelpEvent = Schemas["HelpEvent"];
export type HelpOptions = Schemas["HelpOptions"];
export type RowCard = Schemas["HelpRowCard"];

/** A choice in the making. */
export interface Draft {
  /** The place of the chosen hand card. */
  slot: number;
  /** For a Switch, the value of the row card to take, and the card that goes in for it. Either may be chosen first. */
  taken: number;
  putIn: string;
}

export type HelpScene = Scene<HelpView, Draft>;

/** What each part of the board is drawn from. */
export interface Parts {
  scene: HelpScene;
  layout: Layout;
  choices: Choices;
  call: Call | null;
  drag: Drag;
}
