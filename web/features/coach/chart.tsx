/** Each player's chance to win, from the first choice to the last. Touching it goes to that moment. */

import type { TargetedPointerEvent } from "preact";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { classes } from "../../shared/controls.tsx";
import { lastIndexWhere } from "../../shared/lists.ts";
import { percent, t } from "../../shared/texts.ts";
import type { GameRecord } from "../../shared/wire.ts";
import { useLooks } from "../../table/faces.tsx";
import { Name } from "../../table/name.tsx";
import { costliest, hasGuesses, type Study } from "./use-study.ts";

interface ChartProps {
  record: GameRecord;
  study: Study;
  now: number;
  goTo: (steps: number) => void;
}

export function Chart({ record, study, now, goTo }: ChartProps) {
  const { seat: studied, chances } = study;
  const looks = useLooks();
  // Nobody has a chance of their own before the deal, which can be a third of a short game's steps.
  const first = chances[0]?.steps ?? 0;
  const span = Math.max(1, record.steps.length - first);
  const x = (steps: number) => (100 * Math.max(0, steps - first)) / span;
  const upright = (steps: number) => `M${x(steps)} -4V104`;
  const lineOf = (seat: number) => classes(`line seat-${seat}`, { studied: seat === studied });
  const pointsOf = (seat: number) => chances.map(({ steps, shares }) => `${x(steps)},${100 - 100 * shares[seat]}`);
  const shares = (chances[lastIndexWhere(chances, ({ steps }) => steps <= now)] ?? chances[0])?.shares;
  const seek = ({ clientX, buttons, currentTarget }: TargetedPointerEvent<SVGSVGElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons) goTo(first + Math.round((Math.max(0, clientX - left) / width) * span));
  };
  const grab = (event: TargetedPointerEvent<SVGSVGElement>) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    seek(event);
  };
  return (
    <figure class="chart">
      <svg
        viewBox="0 -4 100 108"
        preserveAspectRatio="none"
        role="img"
        aria-label={t("review.chart")}
        onPointerDown={grab}
        onPointerMove={seek}
      >
        <title>{t("review.chart")}</title>
        <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
        {costliest(study).map(({ steps }) => (
          <path key={`slip-${steps}`} class="costly" d={upright(steps)} />
        ))}
        {record.players.map((_, seat) => (
          <polyline key={seat} class={lineOf(seat)} stroke={looks[seat].colour} points={pointsOf(seat).join(" ")} />
        ))}
        <path class="now" d={upright(now)} />
      </svg>
      <ul class="legend">
        {record.players.map((_, seat) => (
          <li key={seat}>
            <InlinePortrait look={looks[seat]} size={20} />
            <svg class="sample" viewBox="0 0 18 8" aria-hidden="true">
              <path class={lineOf(seat)} stroke={looks[seat].colour} d="M0 4H18" />
            </svg>
            <Name names={record.players} seat={seat} />
            <b>{shares && percent(shares[seat])}</b>
          </li>
        ))}
      </ul>
      <figcaption class="soft">
        {study.fortunes && t(hasGuesses(study) ? "review.chart.guessed" : "review.chart.caption")}
      </figcaption>
    </figure>
  );
}
