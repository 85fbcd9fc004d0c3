/** Why a record was refused: where, what, the rule behind it, and what may have been meant. */

import { GAMES } from "../../games/index.ts";
import { present } from "../../shared/lists.ts";
import type { Refused } from "../../shared/refused.ts";
import { type Blanks, hasText, t, wordsFor } from "../../shared/texts.ts";
import type { Problem } from "../../shared/wire.ts";
import { stepInNotes, turnInWords } from "./outlook.ts";

export function refusalInWords(refused: Refused): string[] {
  const { problem } = refused;
  const { number, step, expected } = (problem.facts ?? {}) as Blanks;
  const [line, word, suggestion, fault] = [
    lineOf(problem),
    wordIn(problem),
    suggestionIn(problem),
    faultInWords(problem),
  ];
  if (!fault) return [wordsFor(refused)];
  const what = step === undefined ? "" : ".step";
  const place = line ? t(`record.at.line${what}`, { line, step }) : what && t("record.at.step", { number, step });
  const naming = `record.word.${problem.because?.code ?? problem.cause}`;
  return present([
    place,
    word && hasText(naming) ? t(naming, { word }) : fault,
    expected !== undefined && t("record.expected", { expected }),
    problem.cause === "differs" && t("record.houseRules"),
    suggestion && t("record.suggestion", { suggestion }),
    turnInWords(problem),
  ]);
}

/** By the most telling thing that has a text. */
export function faultInWords({ cause, facts = {}, because }: Partial<Problem>): string | null {
  const game = [...GAMES.values()].find(({ name }) => hasText(`${name}.because.${because?.code}`));
  if (game && because) {
    const named = Object.entries(because.facts).map(([fact, value]) => [fact, game.pieceName(String(value))]);
    return t(`${game.name}.because.${because.code}`, Object.fromEntries(named));
  }
  const kind = facts.why ?? String(facts.field).slice(1, -1); // a field comes in quotes
  const keys = [`record.because.${because?.code}`, `record.${cause}.${kind}`, `record.${cause}`];
  const key = keys.find(hasText);
  return key ? t(key, { ...because?.facts, ...facts } as Blanks) : null;
}

export function lineOf({ facts }: Partial<Problem>): number | null {
  return Number(facts?.line) || null;
}

/** The word at fault, as it was written. */
export function wordIn({ facts }: Partial<Problem>): string | null {
  return (facts?.word as string | undefined) ?? null;
}

/** A word to put in its place, or else a whole step. */
export function suggestionIn(problem: Partial<Problem>): string | null {
  const step = problem.because?.facts.suggestion as string | null | undefined;
  return (problem.facts?.meant as string | undefined) ?? (step ? stepInNotes(problem, step) : null);
}
