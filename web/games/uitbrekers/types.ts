import type { Schemas } from "../../shared/wire.ts";
import type { Scene } from "../../table/game.ts";
import type { Layout } from "./layout.ts";
import type { Throw } from "./throws.ts";
import type { Turn } from "./turn.ts";

export type UitbrekersView = Schemas["UitbrekersView"];
export type UitbrekersEvent = Schemas["UitbrekersEvent"];
export type Disc = Schemas["UitbrekersDisc"];
export type Die = Schemas["UitbrekersDie"];
export type Move = Schemas["UitbrekersLanding"];
export type Moved = Schemas["UitbrekersMove"];
/** A move of the coach's plan. The prison is field 0, and the last field stands for the boats. */
export type PlannedMove = { disc: Disc; from: number; to: number };
/** The colours in each of the four boats. */
export type Boats = Disc[][];

/** A choice in the making. */
export interface Draft {
  /** Who has been put on which of the seven berths. */
  berths: (Disc | null)[];
  /** The berth to fill next. */
  berth: number;
  dice: string[];
  /** Whether the white die is in hand. */
  white: boolean;
}

export type UitbrekersScene = Scene<UitbrekersView, Draft>;

/** What each part of the board is drawn from. */
export interface Parts {
  scene: UitbrekersScene;
  layout: Layout;
  turn: Turn;
  throws: Throw[];
}
