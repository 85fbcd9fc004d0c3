/** The coach's advice in words. */

import { GAMES } from "../games.js";
import { t } from "../shared/texts.js";

const REASONS_IN_ANY_GAME = ["only_step", "simulations"];

/**
 * @param {string} game
 * @param {import("../shared/types.js").Advice} advice
 * @param {string[]} names
 */
export function adviceInWords(game, { step, reason, facts }, names) {
  const { stepInWords, blanks } = GAMES[game].coaching;
  const why = t(`${REASONS_IN_ANY_GAME.includes(reason) ? "coach" : game}.reason.${reason}`, blanks(facts, names));
  return t("coach.advice", { step: stepInWords(step), reason: why });
}
