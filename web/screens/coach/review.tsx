/** The coach beside a replay: the chart, one seat's costliest choices, and what its moves gave away. */

import { Button, Sentences } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { percent, t } from "../../shared/texts.ts";
import type { GameRecord, Slip } from "../../shared/wire.ts";
import { reasonInWords } from "../../table/advice.ts";
import type { GamePage } from "../../table/game.ts";
import { Chart } from "./chart.tsx";
import type { Study } from "./use-study.ts";

interface ReviewProps {
  game: GamePage;
  record: GameRecord;
  study: Study;
  /** The number of steps on show. */
  now: number;
  goTo: (steps: number, eyes?: string) => void;
}

export function Review({ game, record, study, now, goTo }: ReviewProps) {
  const dialog = useDialog();
  const visit = (steps: number) => {
    dialog.close();
    goTo(steps, String(study.seat));
  };
  const findings = () => <Findings game={game} names={record.players} study={study} goTo={visit} />;
  return (
    <section class="review">
      <Chart record={record} study={study} now={now} goTo={goTo} />
      <div class="progress">
        {study.retry ? (
          <Button name="again" label={t("tryAgain")} press={study.retry} />
        ) : study.next === null ? (
          <Button name="findings" label={t("review.findings")} press={dialog.open} primary />
        ) : (
          <progress max={record.steps.length} value={study.next} aria-label={t("review.progress")} />
        )}
      </div>
      <div class={`findings ${game.name}`} tabIndex={0} role="group" aria-label={t("review.findings")}>
        {study.next === null ? findings() : <p class="soft">{t("review.progress")}…</p>}
      </div>
      {dialog.isOpen && (
        <Dialog title={t("review")} close={dialog.close}>
          <div class={`findings ${game.name}`}>{findings()}</div>
        </Dialog>
      )}
    </section>
  );
}

export function slipInWords(game: GamePage, slip: Slip, names: string[], seat: number): string[] {
  const { stepInWords } = game.coaching;
  return [
    t("review.played", { step: stepInWords(slip.taken) }),
    t("review.better", { step: stepInWords(slip.step) }),
    reasonInWords(game, slip, names, names[seat]),
  ];
}

interface FindingsProps extends Pick<ReviewProps, "game" | "study"> {
  names: string[];
  goTo: (steps: number) => void;
}

function Findings({ game, names, study: { seat, slips, tells }, goTo }: FindingsProps) {
  const { Tells } = game.coaching;
  return (
    <>
      <h2>{t("review.choices", { name: names[seat] })}</h2>
      {slips.length === 0 && <p>{t("review.clean")}</p>}
      {slips.map((slip) => (
        <button key={slip.steps} type="button" class="moment" onClick={() => goTo(slip.steps)}>
          <strong class="alarm">{t("review.cost", { cost: percent(slip.cost) })}</strong>
          <span>
            <Sentences of={slipInWords(game, slip, names, seat)} />
          </span>
        </button>
      ))}
      <p class="soft">{t("review.method")}</p>
      {Tells && tells.length > 0 && <Tells tells={tells} goTo={goTo} />}
    </>
  );
}
