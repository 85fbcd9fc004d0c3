/** The best answer and its reason, beside the board that shows it. The figures are a touch away. */

import { isSameAnswer, type Puzzle, stepsOf, type Verdict } from "../../features/puzzles/puzzle.ts";
import { type Action, Button, classes } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { present } from "../../shared/lists.ts";
import { percent, t } from "../../shared/texts.ts";
import { reasonInWords, stepsInWords } from "../../table/advice.ts";
import type { GamePage } from "../../table/game.ts";
import { Sheet } from "../../table/sheets.tsx";
import { Bar } from "./bar.tsx";
import type { Wording } from "./wording.ts";

/** The latest answer. */
export interface Given extends Verdict {
  answer: string[];
}

interface SolutionProps {
  game: GamePage;
  puzzle: Puzzle;
  wording: Wording;
  title: string;
  given: Given | null;
  /** Whether it was missed, and will be offered again on another day. */
  comesBack: boolean;
  goOn: Action;
}

export function Solution(props: SolutionProps) {
  const { game, puzzle, wording, title, comesBack, goOn } = props;
  const figures = useDialog();
  const names = puzzle.seats.map(({ name }) => name);
  const { advice } = puzzle;
  // A reason compares two steps: "the row ends higher" needs the other one. A second plan would be too long to read.
  const instead =
    !advice.plan && advice.other && t("puzzles.instead", { other: game.coaching.stepInWords(advice.other.step) });
  const buttons = (
    <>
      <Button name="figures" label={t("puzzles.chances")} press={figures.open} />
      <Button {...goOn} primary />
    </>
  );
  return (
    <Sheet brief class="solution" title={title} buttons={buttons} focus=".primary">
      <p>
        <strong>{t("coach.step", { step: stepsInWords(game, advice) })}</strong> {instead}{" "}
        {reasonInWords(game, advice, names)}
      </p>
      <p class="soft">{present([wording.label, comesBack && t("puzzles.comesBack")]).join(" · ")}</p>
      {figures.isOpen && (
        <Dialog title={t("puzzles.figures")} close={figures.close}>
          <Figures {...props} />
        </Dialog>
      )}
    </Sheet>
  );
}

function Figures({ game, puzzle: { advice }, wording, given }: SolutionProps) {
  const { other } = advice;
  const compared = present([
    { name: t("puzzles.figures.best"), steps: stepsOf(advice), chance: advice.chance },
    other && { name: wording.other, steps: stepsOf(other), chance: other.chance },
  ]);
  const isListed = compared.some(({ steps }) => given && isSameAnswer(steps, given.answer));
  const own = given && !isListed && { name: t("puzzles.figures.yours"), steps: given.answer, chance: given.chance };
  const rows = present([...compared, own]).filter(({ chance }) => typeof chance === "number");
  const inWords = (steps: string[]) => stepsInWords(game, { ...advice, step: steps[0], plan: advice.plan && steps });
  return (
    <div class="puzzle-dialog">
      <ul class="chances">
        {rows.map(({ name, steps, chance }, place) => (
          <li key={name} class={classes({ best: place === 0 })}>
            <strong>{name}</strong>
            <b>{percent(Number(chance))}</b>
            <span>{inWords(steps)}</span>
            <Bar share={Number(chance)} />
          </li>
        ))}
      </ul>
      <p class="soft">{wording.method}</p>
      {wording.review && (
        <a class="button" href={wording.review}>
          {t("puzzles.own.review")}
        </a>
      )}
    </div>
  );
}
