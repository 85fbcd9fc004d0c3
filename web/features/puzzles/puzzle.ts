/** What the shipped puzzles and a person's own ones have in common. */

import type { Sitter } from "../../shared/cast/looks.ts";
import type { Advice, GameRecord } from "../../shared/wire.ts";

export interface Verdict {
  /** A `near` answer is neither as good as the best nor clearly worse. */
  is: "right" | "near" | "wrong";
  /** The chance to win after this answer, where it is known. */
  chance?: number;
}

export interface Puzzle {
  /** Its address after `#/puzzles/`, and the key of the note on how it went. */
  key: string;
  /** It ends where the choice is to be made. */
  record: GameRecord;
  seats: Sitter[];
  seat: number;
  /** The best answer. Where it has a `plan`, an answer is the whole rest of the turn. */
  advice: Advice;
  judge(answer: string[]): Promise<Verdict>;
}

export function withAnswer(record: GameRecord, answer: string[]): GameRecord {
  return { ...record, steps: [...record.steps, ...answer] };
}

/** The steps of the coach's advice, or of what it was compared with. */
export function stepsOf({ step, plan }: Pick<Advice, "step" | "plan">): string[] {
  return plan ?? [step];
}

export function isSameAnswer(one: string[], other: string[]): boolean {
  return one.join() === other.join();
}
