/**
 * Each guide is one round for three that meets every special card, and the call for help from both sides.
 * There is one for each way of helping with each kind of Zap.
 */

import type { Options } from "../../shared/wire.ts";
import type { Guide } from "../../table/game.ts";

type Script = Guide["script"];

const draws = (cards: string) => cards.split(" ").map((card) => `draw ${card}`);

const OPENING: Script = [
  ...[...draws("2 6 joker switch"), ...draws("5 3 3 7"), ...draws("11 8 4 4")],
  { lesson: "open" },
  ...["play 2", "draw 4", "play 5", "draw 6", "play 11", "draw 10"],
  { lesson: "joker" },
  ...["joker 3", "draw zap", "help"],
];

/** The helper plays the card. The `middle` goes from the learner's Zap to their call for help. */
const helperPlays = (middle: Script): Script => [
  ...OPENING,
  { lesson: "switch" },
  ...["switch 11 6", "give 3", "draw 9", "play 10", "draw 9"],
  { lesson: "sixth" },
  ...["play 11", "draw no"],
  ...middle,
  { lesson: "give" },
  ...["give 1", "draw joker", "help"],
  { lesson: "last" },
  ...["joker 9", "give 2", "draw 7", "help", "sorry"],
];

const usual = helperPlays([
  ...["play 6", "draw 1", "play 9", "draw 11"],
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
]);

const lastCard = helperPlays([
  ...["play 3", "draw 1", "play 9", "draw 11"],
  { lesson: "zapLast" },
  ...["zap", "draw 1", "play 6", "draw 2", "play 11", "draw zap"],
  { lesson: "no" },
  ...["no", "draw 5", "help"],
  { lesson: "passedOver" },
  ...["zap", "give 1", "draw zap", "play 8", "draw 10"],
  { lesson: "pass" },
  ...["pass", "zap", "draw 3", "play 10", "draw 11"],
  { lesson: "call" },
  ...["help", "play 11"],
]);

/** The caller plays the card. The `middle` goes from the first card that is handed over to the learner's call for help. */
const callerPlays = (middle: Script): Script => [
  ...OPENING,
  { lesson: "box.hand" },
  ...["hand zap", "give 3"],
  ...middle,
  { lesson: "call" },
  ...["help", "hand joker"],
  { lesson: "box.give" },
  "give 1",
  { lesson: "box.play" },
  ...["joker 7", "draw joker", "help"],
  { lesson: "box.last" },
  ...["hand joker", "give 2", "joker 5", "draw 7", "help", "sorry"],
];

const box = callerPlays([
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
]);

const handOver = callerPlays([
  { lesson: "box.zapAll" },
  ...["zap", "draw 9", "play 10", "draw 10"],
  { lesson: "box.switch" },
  ...["switch 10 6", "draw no", "play 7", "draw 11", "play 8", "draw joker"],
  { lesson: "higher" },
  ...["play 10", "draw 1", "play 11", "draw 1", "joker 9", "draw 11"],
  { lesson: "box.sixth" },
  ...["play 3", "draw 4", "play 9", "draw 2", "play 11", "draw zap"],
  { lesson: "no" },
  ...["no", "draw 5", "help"],
  { lesson: "passedOver" },
  ...["hand zap", "give 1", "zap", "draw 7", "play 4", "draw 8"],
  { lesson: "pass" },
  ...["pass", "play 6", "draw 3", "play 10", "draw joker"],
]);

function guide(script: Script, zap: string, helping: string, remark?: string): Guide {
  return { options: { players: 3, zap, helping }, shortening: { target: 1 }, remark, script };
}

export const guides = {
  help: guide(usual, "close_row", "helper_plays"),
  "help-last-card": guide(lastCard, "remove_last", "helper_plays", "lastCard"),
  "help-hand-over": guide(handOver, "close_row", "caller_plays", "handOver"),
  "help-box": guide(box, "remove_last", "caller_plays", "box"),
};

export function guideFor({ zap = "close_row", helping = "helper_plays" }: Options): string {
  const suited = Object.entries(guides).find(([, { options }]) => options.zap === zap && options.helping === helping);
  return suited?.[0] ?? "help";
}
