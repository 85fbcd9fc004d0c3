/** The registry: the one place in the page that knows which games there are. */

import type { GamePage } from "../table/game.ts";
import { page as help } from "./help/page.ts";
import { page as uitbrekers } from "./uitbrekers/page.ts";

export const GAMES = new Map<string, GamePage>([help, uitbrekers].map((game) => [game.name, game as GamePage]));

/** For a game that the server has named. */
export function gameNamed(name: string): GamePage {
  const game = GAMES.get(name);
  if (!game) throw new Error(`This page cannot draw the game ${name}`);
  return game;
}
