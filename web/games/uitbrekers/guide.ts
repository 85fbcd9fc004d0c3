/** A short race for two that meets stacking, the white die, fewer dice and the ending by the white die. */

import type { Options } from "../../shared/wire.ts";
import type { Guide } from "../../table/game.ts";

/** The steps that take and roll these dice. */
const rolls = (pips: Record<string, number>) => [
  `take ${Object.keys(pips).join(" ")}`,
  ...Object.entries(pips).map(([die, roll]) => `roll ${die} ${roll}`),
];

const BETS = [
  { lesson: "bet" },
  "bet red orange / yellow green / blue purple / black",
  "bet red yellow / orange blue / green black / purple",
  "lead 0",
  { lesson: "take" },
];

/** From here on the two ways of counting end alike. */
const ENDING = [
  ...[...rolls({ orange: 4, yellow: 2, purple: 2 }), "move orange", "move yellow", "move purple"],
  { lesson: "fewer" },
  ...[...rolls({ green: 6, blue: 1 }), "move green", "move blue"],
  ...[...rolls({ purple: 1, black: 1 }), "move black", "move purple"],
  { lesson: "last" },
  ...rolls({ purple: 2, white: 6 }),
  { lesson: "ending" },
  "back black",
];

const usual: Guide = {
  options: { players: 2 },
  shortening: { path_length: 8 },
  script: [
    ...BETS,
    ...rolls({ red: 6, orange: 5, yellow: 4 }),
    { lesson: "move" },
    ...["move red", "move orange", "move yellow"],
    ...[...rolls({ red: 3, blue: 5, black: 6 }), "move red", "move black", "move blue"],
    { lesson: "covered" },
    ...rolls({ yellow: 3, green: 4, blue: 2, white: 3 }),
    { lesson: "white" },
    "back black",
    { lesson: "uncover" },
    ...["move blue", "move yellow", "move green"],
    ...ENDING,
  ],
};

const box: Guide = {
  options: { players: 2, counting: "skip_occupied" },
  shortening: { path_length: 8 },
  remark: "box",
  script: [
    ...BETS,
    ...rolls({ red: 6, orange: 3, yellow: 4 }),
    { lesson: "box.move" },
    "move red",
    { lesson: "box.skip" },
    ...["move orange", "move yellow"],
    ...[...rolls({ red: 3, blue: 3, black: 5 }), "move red", "move black", "move blue"],
    { lesson: "covered" },
    ...rolls({ yellow: 2, green: 3, blue: 3, white: 4 }),
    { lesson: "box.white" },
    "back black",
    { lesson: "uncover" },
    ...["move blue", "move yellow", "move green"],
    ...ENDING,
  ],
};

export const guides = { uitbrekers: usual, "uitbrekers-box": box };

/** No other option changes a move, and the lessons hold for any path, any boat values and any number of races. */
export function guideFor({ counting }: Options): keyof typeof guides {
  return counting === "skip_occupied" ? "uitbrekers-box" : "uitbrekers";
}
