/** The coach beside a replay: the chart, luck and skill, one seat's costliest choices, and what its moves gave away. */

import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { t } from "../../shared/texts.ts";
import type { GameRecord } from "../../shared/wire.ts";
import type { GamePage } from "../../table/game.ts";
import { Chart } from "./chart.tsx";
import { Findings } from "./findings.tsx";
import { Fortunes } from "./fortunes.tsx";
import type { Study } from "./use-study.ts";

interface ReviewProps {
  game: GamePage;
  record: GameRecord;
  study: Study;
  /** The number of steps on show. */
  now: number;
  goTo: (steps: number, eyes?: string) => void;
  /** Whether luck or skill was what the viewer came for. */
  opensWithLuck: boolean;
}

export function Review({ game, record, study, now, goTo, opensWithLuck }: ReviewProps) {
  const dialog = useDialog();
  useLayoutEffect(() => {
    if (opensWithLuck) dialog.open();
  }, []);
  const visit = (steps: number) => {
    dialog.close();
    goTo(steps, String(study.seat));
  };
  const findings = () =>
    study.next === null ? (
      <>
        <h2>{t("fortune")}</h2>
        <Fortunes names={record.players} study={study} />
        <Findings game={game} record={record} study={study} goTo={visit} />
      </>
    ) : (
      <p class="soft">{t("review.progress")}…</p>
    );
  return (
    <section class="review">
      <Chart record={record} study={study} now={now} goTo={goTo} />
      <div class="progress">
        {study.retry ? (
          <Button name="again" label={t("tryAgain")} press={study.retry} />
        ) : (
          <Button name="findings" label={t("review.luckAndChoices")} press={dialog.open} primary />
        )}
        {study.next !== null && !study.retry && (
          <progress max={record.steps.length} value={study.next} aria-label={t("review.progress")} />
        )}
      </div>
      <div class={`findings ${game.name}`} tabIndex={0} role="group" aria-label={t("review.findings")}>
        {findings()}
      </div>
      {dialog.isOpen && !study.retry && (
        <Dialog title={t("review.luckAndChoices")} close={dialog.close}>
          <div class={`findings ${game.name}`}>{findings()}</div>
        </Dialog>
      )}
    </section>
  );
}
