/** Help!, as the shared page sees it. */

import { emblem } from "./art.js";
import { draw } from "./board.js";
import { coaching } from "./coaching.js";
import { guide } from "./guide.js";
import { rules } from "./rules.js";
import { beat, interlude, result, tell } from "./story.js";

/** @type {import("../shared/types.js").GamePage<import("./types.js").HelpView, import("./types.js").Draft>} */
export const page = {
  emblem,
  draw,
  tell,
  beat,
  interlude,
  result,
  rules,
  guide,
  coaching,
  choosesInSecret: () => true,
  secrets: (views) => ({ hands: views.map((view, seat) => view.hands[seat]) }),
};
