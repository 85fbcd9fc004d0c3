/** What is said differently of a shipped puzzle and of a person's own. */

import type { Played } from "../../features/journal/played.ts";
import type { Own } from "../../features/puzzles/own.ts";
import type { Shipped } from "../../features/puzzles/shipped.ts";
import { dated, listed, t } from "../../shared/texts.ts";
import type { GamePage } from "../../table/game.ts";

export interface Wording {
  /** The sentence that says what is asked. It gives no clue. */
  task: string;
  /** For someone who asks for one. */
  clue: string;
  /** For a right answer that is not the one on show. */
  alsoRight: string;
  /** Where the puzzle belongs. It is shown only with the solution. */
  label: string;
  /** The name of the choice that the best one was compared with. */
  other: string;
  /** How the chances were found. */
  method: string;
  /** The address to pass on, after `#/`. */
  shared?: string;
  /** The address of the review of the game that it came from. */
  review?: string;
}

export function shippedWording({ name }: GamePage, { key, number, theme, grade, advice }: Shipped): Wording {
  return {
    task: t(advice.plan ? "puzzles.task.turn" : "puzzles.task.move", { number }),
    clue: t(`${name}.theme.${theme}.about`),
    alsoRight: t("puzzles.asGood"),
    label: `${t(`${name}.theme.${theme}`)} · ${t(`puzzles.grade.${grade}`)}`,
    other: t("puzzles.figures.natural"),
    method: t("puzzles.figures.method"),
    shared: `puzzles/${key}`,
  };
}

export function ownWording(game: GamePage, { played, choice }: Own): Wording {
  return {
    task: t(choice.plan ? "puzzles.own.task.turn" : "puzzles.own.task.move"),
    clue: t("puzzles.own.clue", { step: game.coaching.stepInWords(choice.taken) }),
    alsoRight: t("puzzles.own.asGood"),
    label: `${against(played)} · ${dated(played.finished_at)}`,
    other: t("puzzles.figures.played"),
    method: t("puzzles.own.method"),
    review: `#/review/${played.id}/0/${played.own[0]}`,
  };
}

export function against({ seats, own }: Played): string {
  const others = seats.filter((_, seat) => !own.includes(seat));
  return t("puzzles.own.against", { names: listed(others.map(({ name }) => name)) });
}
