/** The coach's advice in words. */

import { t } from "../shared/texts.ts";
import type { Advice } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";

const REASONS_IN_ANY_GAME = ["only_step", "simulations"];

export function reasonInWords(game: GamePage, { reason, facts }: Advice, names: string[]): string {
  const owner = REASONS_IN_ANY_GAME.includes(reason) ? "coach" : game.name;
  return t(`${owner}.reason.${reason}`, game.coaching.blanks(facts, names));
}
