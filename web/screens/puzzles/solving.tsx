/** A puzzle on the real board: the question, any number of tries, and then the solution. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { noteOutcome } from "../../features/puzzles/progress.ts";
import { isSameAnswer, type Puzzle, stepsOf } from "../../features/puzzles/puzzle.ts";
import type { Outcome } from "../../features/puzzles/standing.ts";
import { classes, IconButton } from "../../shared/controls.tsx";
import { useDialog } from "../../shared/dialog.tsx";
import { t } from "../../shared/texts.ts";
import type { GamePage } from "../../table/game.ts";
import { sound } from "../../table/sounds.ts";
import { Stage } from "../../table/stage.tsx";
import { ShareButton } from "./share.tsx";
import { type Given, Solution } from "./solution.tsx";
import { StuckDialog } from "./stuck.tsx";
import { type Opening, useAttempt } from "./use-attempt.ts";
import type { Wording } from "./wording.ts";

interface SolvingProps {
  game: GamePage;
  puzzle: Puzzle;
  opening: Opening;
  wording: Wording;
  /** The address of the puzzle that follows, unless this is the last open one. */
  next: string | null;
  /** Whether it was solved on an earlier visit, which a slip now does not undo. */
  wasSolved: boolean;
}

export function Solving({ game, puzzle, opening, wording, next, wasSolved }: SolvingProps) {
  const { advice, seats } = puzzle;
  const attempt = useAttempt(game, puzzle, opening);
  const { answer, verdict, choice } = attempt;
  const isRight = verdict?.is === "right";
  const stuck = useDialog();
  const [hasGivenUp, setGivenUp] = useState(false);
  const [given, setGiven] = useState<Given | null>(null);

  // Only the first try counts: with four cards in hand, the fourth try is always right.
  const outcome = useRef<Outcome | null>(wasSolved ? "solved" : null);
  const conclude = (how: Outcome) => {
    if (!outcome.current) noteOutcome(puzzle.key, how);
    outcome.current ??= how;
  };
  useLayoutEffect(() => {
    if (!verdict) return;
    setGiven({ answer, ...verdict });
    if (verdict.is !== "near") conclude(isRight ? "solved" : "missed");
    if (isRight) sound("point", 300);
  }, [verdict]);
  const giveUp = () => {
    conclude("missed");
    stuck.close();
    attempt.startOver();
    setGivenUp(true);
  };

  const overview = `#/puzzles/${game.name}`;
  const goOn = {
    name: "next-puzzle",
    label: t(next ? "puzzles.next" : "puzzles.all"),
    press: () => leave(next ?? overview),
  };
  const names = seats.map(({ name }) => name);
  const stage = {
    game,
    seats,
    options: opening.view.options,
    class: "narrated puzzle",
    notice: attempt.notice,
    tools: (
      <>
        <IconButton name="puzzles" label={t("puzzles.all")} press={() => leave(overview)} />
        {wording.shared && <ShareButton route={wording.shared} />}
      </>
    ),
  };

  if (hasGivenUp || (isRight && attempt.hasRested)) {
    const praise = isSameAnswer(answer, stepsOf(advice)) ? t("puzzles.right") : wording.alsoRight;
    const title = hasGivenUp ? t("puzzles.solution") : praise;
    const frame = { picture: attempt.start, names, advised: advice, isPicture: true };
    const comesBack = outcome.current === "missed";
    const solution = <Solution {...{ game, puzzle, wording, title, given, comesBack, goOn }} />;
    const look = classes(stage.class, "with-solution", { right: !hasGivenUp });
    return <Stage {...stage} class={look} frame={frame} status={[title]} controls={solution} />;
  }

  const frame = { picture: attempt.picture, names };
  if (isRight)
    return (
      <Stage
        {...stage}
        class={classes(stage.class, "right")}
        frame={frame}
        status={[t("puzzles.right")]}
        controls={NO_BUTTONS}
        hurry={attempt.skipRest}
      />
    );
  if (verdict) {
    const actions = [
      { name: "try-again", label: t("puzzles.again"), press: attempt.startOver, primary: true },
      { name: "solution", label: t("puzzles.show"), press: giveUp },
    ];
    return <Stage {...stage} frame={{ ...frame, actions }} status={[t(`puzzles.${verdict.is}`)]} />;
  }
  const aid = answer.length ? (
    <IconButton name="takeback" label={t("puzzles.startOver")} press={attempt.startOver} />
  ) : (
    <IconButton name="hint" label={t("puzzles.stuck")} press={stuck.open} />
  );
  if (!choice) return <Stage {...stage} frame={frame} status={[t("puzzles.judging")]} takeback={aid} />;
  return (
    <Stage
      {...stage}
      frame={{ ...frame, choice }}
      task={wording.task}
      status={choice.sent ? [t("step.sent")] : undefined}
      takeback={aid}
    >
      {stuck.isOpen && <StuckDialog wording={wording} giveUp={giveUp} skip={goOn} close={stuck.close} />}
    </Stage>
  );
}

/** It keeps the room of the buttons, so that the board stays where it is. */
const NO_BUTTONS = <div class="actions" />;

/** The browser's Back then leads out of the puzzles, and not through each of them. */
function leave(address: string): void {
  location.replace(address);
}
