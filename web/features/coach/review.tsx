/** The coach beside a replay: the chart, luck and skill, one seat's costliest choices, and what its moves gave away. */

import { useLayoutEffect } from "preact/hooks";
import { Button, Sentences } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { percent, t } from "../../shared/texts.ts";
import type { GameRecord, Slip } from "../../shared/wire.ts";
import { reasonInWords } from "../../table/advice.ts";
import type { GamePage } from "../../table/game.ts";
import { Chart } from "./chart.tsx";
import { Fortunes } from "./fortunes.tsx";
import { Retry } from "./retry.tsx";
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
  const findings = () => (
    <>
      <h2>{t("fortune")}</h2>
      <Fortunes names={record.players} study={study} />
      {study.next === null ? (
        <Findings game={game} record={record} study={study} goTo={visit} />
      ) : (
        <p class="soft">{t("review.progress")}…</p>
      )}
    </>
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

export function slipInWords(game: GamePage, slip: Slip, names: string[], seat: number): string[] {
  const { stepInWords } = game.coaching;
  return [
    t("review.played", { step: stepInWords(slip.taken) }),
    t("review.better", { step: stepInWords(slip.step) }),
    reasonInWords(game, slip, names, names[seat]),
    t("review.known", {
      name: names[seat],
      taken: percent(slip.other?.chance ?? 0),
      better: percent(slip.chance ?? 0),
    }),
  ];
}

interface FindingsProps extends Pick<ReviewProps, "game" | "record" | "study"> {
  goTo: (steps: number) => void;
}

function Findings({ game, record, study: { seat, slips, tells }, goTo }: FindingsProps) {
  const [{ Tells }, names] = [game.coaching, record.players];
  return (
    <>
      <h2>{t("review.choices", { name: names[seat] })}</h2>
      {slips.length === 0 && <p>{t("review.clean")}</p>}
      {slips.map((slip) => (
        <div key={slip.steps} class="finding">
          <button type="button" class="moment" onClick={() => goTo(slip.steps)}>
            <strong class="alarm">
              {slip.chart.agrees ? t("review.cost", { cost: percent(slip.cost) }) : t("review.unseen")}
            </strong>
            <span>
              <Sentences of={slipInWords(game, slip, names, seat)} />
            </span>
            <span class="soft">
              {t(slip.guess ? "review.charted.guessed" : "review.charted", {
                before: percent(slip.chart.before),
                after: percent(slip.chart.after),
              })}
            </span>
          </button>
          <Retry record={record} slip={slip} seat={seat} />
        </div>
      ))}
      <p class="soft">{t("review.method")}</p>
      {Tells && tells.length > 0 && <Tells tells={tells} goTo={goTo} />}
    </>
  );
}
