/** One seat's costliest choices. Each is a sentence that leads to the board, and its figures are folded away. */

import { Sentences } from "../../shared/controls.tsx";
import { capitalised, percent, t } from "../../shared/texts.ts";
import type { GameRecord, Slip } from "../../shared/wire.ts";
import { reasonInWords, stepsInWords } from "../../table/advice.ts";
import type { GamePage } from "../../table/game.ts";
import { Retry } from "./retry.tsx";
import { costliest, hasGuesses, type Study } from "./use-study.ts";

/** An English step stands inside the sentence. In German and Dutch it comes first, and gets its capital back. */
export function slipInWords(game: GamePage, slip: Slip, names: string[], seat: number): string {
  const steps = stepsInWords(game, slip);
  const step = steps[0].toLowerCase() + steps.slice(1);
  return capitalised(t("review.finding", { step, reason: reasonInWords(game, slip, names, names[seat]) }));
}

interface FindingsProps {
  game: GamePage;
  record: GameRecord;
  study: Study;
  goTo: (steps: number) => void;
}

export function Findings({ game, record, study, goTo }: FindingsProps) {
  const [{ Tells, stepInWords }, { seat, slips, tells }, names] = [game.coaching, study, record.players];
  const [shown, name] = [costliest(study), names[seat]];
  const figures = ({ taken, chance, other }: Slip) => [
    t("review.played", { name, step: stepInWords(taken) }),
    t("review.known", { name, taken: percent(other?.chance ?? 0), better: percent(chance ?? 0) }),
  ];
  return (
    <>
      <h2>{t("review.choices", { name })}</h2>
      {slips.length === 0 && <p>{t("review.clean")}</p>}
      {shown.map((slip) => (
        <div key={slip.steps} class="finding">
          <button type="button" class="moment" onClick={() => goTo(slip.steps)}>
            {slipInWords(game, slip, names, seat)}
          </button>
          <details class="fold" onToggle={({ currentTarget }) => bringIntoSight(currentTarget)}>
            <summary data-key="figures">{t("review.figures")}</summary>
            <p>
              <Sentences of={figures(slip)} />
            </p>
          </details>
          <Retry record={record} slip={slip} seat={seat} hasGuesses={hasGuesses(study)} />
        </div>
      ))}
      {slips.length > shown.length && <p>{t("review.more", { count: slips.length - shown.length })}</p>}
      <p class="soft">{t("review.method")}</p>
      {Tells && tells.length > 0 && <Tells tells={tells} goTo={goTo} />}
    </>
  );
}

/** On a phone the first finding is at the sheet's lower edge, where its figures would unfold out of sight. */
function bringIntoSight(figures: HTMLDetailsElement) {
  if (figures.open) figures.scrollIntoView({ block: "nearest" });
}
