/** The coach's advice in words. */

import { type Blanks, percent, t } from "../shared/texts.ts";
import type { Advice } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";

const REASONS_IN_ANY_GAME = ["only_step", "simulations", "close_call", "no_dragging", "in_doubt"];
const PERCENTAGES = ["percent", "other_percent"];

/** A hint speaks to the player. A review, which anyone may read, speaks of the `player`. */
export function reasonInWords(game: GamePage, { reason, facts }: Advice, names: string[], player?: string): string {
  if (REASONS_IN_ANY_GAME.includes(reason)) return t(`coach.reason.${reason}`);
  const voice = player === undefined ? "reason" : "review";
  const blanks = { ...commonBlanks(facts, names), ...game.coaching.blanks(facts), player };
  return t(`${game.name}.${voice}.${reason}`, blanks);
}

/** A reason's facts, with its `seat` as `name` and each percentage spelled. */
function commonBlanks(facts: Advice["facts"], names: string[]): Blanks {
  const spelled = PERCENTAGES.filter((fact) => fact in facts).map((fact) => [fact, percent(Number(facts[fact]) / 100)]);
  return { ...(facts as Blanks), ...Object.fromEntries(spelled), name: names[Number(facts.seat)] };
}

/** The advised step, with its chance and that of the other step where there is one. */
export function advisedInWords({ coaching: { stepInWords } }: GamePage, { step, chance, other }: Advice): string {
  if (!other || typeof chance !== "number") return stepInWords(step);
  return t("coach.compared", {
    step: stepInWords(step),
    chance: percent(chance),
    other: stepInWords(other.step),
    otherChance: percent(other.chance),
  });
}
