/** Which rules hold at a table. */

import type { Schemas } from "../../shared/wire.ts";

/** By chapter and rule, its source. */
export function chapters(options: Schemas["UitbrekersOptions"]): Record<string, Record<string, string>> {
  const skips = options.counting === "skip_occupied";
  return {
    aim: {
      gist: "D",
      bet: "D",
      score: "D",
      ...(String(options.boat_values) === "1,2,3,4" ? { usualValues: "P" } : { values: "O" }),
      win: "A",
      ...(options.races > 1 && { races: "O" }),
    },
    dice: { order: "P", take: "D", white: "D", decide: "P", fewer: "D", few: "A" },
    move: { exact: "D", ...(skips && { skip: "P" }), cover: "D", top: "P", must: "A" },
    white: { back: "D", when: "A" },
    end: { path: options.path_length === 24 ? "A" : "O", board: "D", sixth: "A", white: "D", cell: "A" },
  };
}
