/** The coach's advice in words. */

import { t } from "../shared/texts.ts";
import type { Advice } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";

const REASONS_IN_ANY_GAME = ["only_step", "simulations", "close_call", "no_dragging"];

/** A hint speaks to the player. A review, which anyone may read, speaks of the `player`. */
export function reasonInWords(game: GamePage, { reason, facts }: Advice, names: string[], player?: string): string {
  if (REASONS_IN_ANY_GAME.includes(reason)) return t(`coach.reason.${reason}`);
  const voice = player === undefined ? "reason" : "review";
  return t(`${game.name}.${voice}.${reason}`, { ...game.coaching.blanks(facts, names), player });
}
