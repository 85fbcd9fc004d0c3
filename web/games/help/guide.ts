/** One round for three that meets every special card, and the call for help from both sides. */

import type { Guide } from "../../table/game.ts";

const draws = (cards: string) => cards.split(" ").map((card) => `draw ${card}`);

export const guide: Guide = {
  options: { players: 3, target: 1 },
  script: [
    ...[...draws("2 6 joker switch"), ...draws("5 3 3 7"), ...draws("11 8 4 4")],
    { lesson: "open" },
    ...["play 2", "draw 4", "play 5", "draw 6", "play 11", "draw 10"],
    { lesson: "joker" },
    ...["joker 3", "draw zap", "help"],
    { lesson: "switch" },
    ...["switch 11 6", "give 3", "draw 9", "play 10", "draw 9"],
    { lesson: "sixth" },
    ...["play 11", "draw no", "play 6", "draw 1", "play 9", "draw 11"],
    { lesson: "zap" },
    ...["zap", "draw 1", "play 7", "draw 2", "play 11", "draw zap"],
    { lesson: "no" },
    ...["no", "draw 5", "help"],
    { lesson: "passedOver" },
    ...["zap", "give 1", "draw 6", "play 4", "draw 10"],
    { lesson: "pass" },
    ...["pass", "play 6", "draw 3", "play 8", "draw 2"],
    { lesson: "call" },
    ...["help", "play 10"],
    { lesson: "give" },
    ...["give 1", "draw joker", "help"],
    { lesson: "last" },
    ...["joker 9", "give 2", "draw 7", "help", "sorry"],
  ],
};
