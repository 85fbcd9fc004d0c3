/** Whose turn it is and what can come next, where a line of notes was refused. */

import { GAMES } from "../../games/index.ts";
import { capitalised, t } from "../../shared/texts.ts";
import type { Problem } from "../../shared/wire.ts";

/** In letters, for the steps of one kind. */
const ROOM_FOR_A_KIND = 90;

interface Outlook {
  game?: string;
  players?: string[];
  turn?: number;
  next?: string[];
}

export function turnInWords({ facts }: Partial<Problem>): string | null {
  const { players, turn } = (facts ?? {}) as Outlook;
  return players && turn !== undefined ? t("record.turn", { name: players[turn] }) : null;
}

/** A line for each kind of step. Where there are many of a kind, one from the middle stands for them. */
export function nextInWords(problem: Partial<Problem>): string[] {
  const { next = [] } = (problem.facts ?? {}) as Outlook;
  const verbOf = (step: string) => step.split(" ")[0];
  return [...new Set(next.map(verbOf))].map((verb) => {
    const all = next.filter((step) => verbOf(step) === verb).map((step) => stepInNotes(problem, step));
    const whole = all.join(" · ");
    // The first would often be an odd one, such as trading a 2 for a 2.
    const example = all[Math.floor(all.length / 2)];
    return all.length === 1 || whole.length <= ROOM_FOR_A_KIND ? whole : t("record.next.more", { step: example });
  });
}

/** In the reader's language, and in words that notes understand. */
export function stepInNotes({ facts }: Partial<Problem>, step: string): string {
  const { game = "", players } = (facts ?? {}) as Outlook;
  const [page, [verb, seat]] = [GAMES.get(game), step.split(" ")];
  if (!page || !players || step.endsWith("?")) return step;
  if (verb === "lead") return t("companion.leads", { name: players[Number(seat)] });
  const words = capitalised(page.keypad.entryInWords([step]));
  return verb === "show" ? `${players[Number(seat)]}: ${words}` : words;
}
