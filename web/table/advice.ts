/** The coach's advice in words. */

import { type Blanks, capitalised, hasText, percent, t } from "../shared/texts.ts";
import type { Advice } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";

const PERCENTAGES = ["percent", "other_percent"];

/** A hint speaks to the player. A review, which anyone may read, speaks of the `player` in the second half of a sentence. */
export function reasonInWords(game: GamePage, { reason, facts }: Advice, names: string[], player?: string): string {
  const key = `${player === undefined ? "reason" : "review"}.${reason}`;
  if (hasText(`coach.${key}`)) return t(`coach.${key}`);
  return t(`${game.name}.${key}`, { ...commonBlanks(facts, names), ...game.coaching.blanks(facts), player });
}

/** A reason's facts, with its `seat` as `name` and each percentage spelled. */
function commonBlanks(facts: Advice["facts"], names: string[]): Blanks {
  const spelled = PERCENTAGES.filter((fact) => fact in facts).map((fact) => [fact, percent(Number(facts[fact]) / 100)]);
  return { ...(facts as Blanks), ...Object.fromEntries(spelled), name: names[Number(facts.seat)] };
}

/** The advised step, or the whole rest of the turn where the coach has planned it. */
export function stepsInWords({ coaching: { stepInWords, planInWords } }: GamePage, { step, plan }: Advice): string {
  return plan && planInWords ? capitalised(planInWords(plan)) : stepInWords(step);
}

/**
 * A single step comes with its chance and that of the other step, if they differ.
 * A plan is long enough without them, and so is a reason that has percentages of its own.
 */
export function advisedInWords(game: GamePage, advice: Advice): string {
  const { chance, other, plan, facts } = advice;
  const isLong = plan || PERCENTAGES.some((fact) => fact in facts);
  if (isLong || !other || typeof chance !== "number" || percent(chance) === percent(other.chance)) {
    return stepsInWords(game, advice);
  }
  return t("coach.compared", {
    step: stepsInWords(game, advice),
    chance: percent(chance),
    other: game.coaching.stepInWords(other.step),
    otherChance: percent(other.chance),
  });
}

/** What is left of a plan after these steps. There is nothing if they have left it, or finished it. */
export function restOfPlan({ plan, landings }: Advice, taken: unknown[]): Advice | null {
  const done = taken.length;
  if (!plan || done === 0 || done >= plan.length || taken.some((step, place) => step !== plan[place])) return null;
  return { step: plan[done], reason: "as_planned", facts: {}, plan: plan.slice(done), landings: landings?.slice(done) };
}
