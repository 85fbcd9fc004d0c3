/** What the pictures in the rules show. They show no number that the table's deck lacks. */

import { range } from "../../shared/lists.ts";
import type { Schemas } from "../../shared/wire.ts";

/** By chapter, a line of "7", "joker 5", a special card's name, "_" for an empty place, "help", or a sign such as "→". */
export function cardsInFigures(options: Schemas["HelpOptions"]): Record<string, string[]> {
  const numbers = options.numbers.flatMap((count, index) => (count > 0 ? [String(index + 1)] : []));
  const [low, middle, high] = [0.1, 0.5, 0.9].map((part) => numbers[Math.floor(part * numbers.length)]);
  return {
    turn: [...range(options.row_length).map((place) => [low, middle][place] ?? "_"), "←", high],
    call: [numbers[numbers.length - 1], "_", "←", "help"],
    joker: [low, `joker ${middle}`, high],
    switch: [low, high, "+", "switch", "→", low, middle],
    zap: [low, high, "+", "zap", "→", options.zap === "close_row" ? "_" : low, "_"],
    no: ["no"],
  };
}
