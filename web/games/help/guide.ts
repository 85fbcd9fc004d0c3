/** Each guide is one round for three that meets every special card, and the call for help from both sides. */

import type { Options } from "../../shared/wire.ts";
import type { Guide } from "../../table/game.ts";

const draws = (cards: string) => cards.split(" ").map((card) => `draw ${card}`);

const usual: Guide = {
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

const box: Guide = {
  options: { players: 3, target: 1, zap: "remove_last", helping: "caller_plays" },
  remark: "box",
  script: [
    ...[...draws("2 6 joker switch"), ...draws("5 3 3 7"), ...draws("11 8 4 4")],
    { lesson: "open" },
    ...["play 2", "draw 4", "play 5", "draw 6", "play 11", "draw 10"],
    { lesson: "joker" },
    ...["joker 3", "draw zap", "help"],
    { lesson: "box.hand" },
    ...["hand zap", "give 3"],
    { lesson: "box.zap" },
    ...["zap", "draw 9", "play 10", "draw 10"],
    { lesson: "box.switch" },
    ...["switch 10 6", "draw no", "play 7", "draw 1", "play 8", "draw 11"],
    { lesson: "box.sixth" },
    ...["play 3", "draw 1", "play 9", "draw 2", "play 11", "draw zap"],
    { lesson: "no" },
    ...["no", "draw 5", "help"],
    { lesson: "passedOver" },
    ...["hand zap", "give 1", "zap", "draw zap", "play 10", "draw 11"],
    { lesson: "pass" },
    ...["pass", "zap", "draw 2", "play 11", "draw joker"],
    { lesson: "call" },
    ...["help", "hand joker"],
    { lesson: "box.give" },
    "give 1",
    { lesson: "box.play" },
    ...["joker 7", "draw joker", "help"],
    { lesson: "box.last" },
    ...["hand joker", "give 2", "joker 5", "draw 7", "help", "sorry"],
  ],
};

export const guides = { help: usual, "help-box": box };

export function guideFor({ helping }: Options): keyof typeof guides {
  return helping === "caller_plays" ? "help-box" : "help";
}
