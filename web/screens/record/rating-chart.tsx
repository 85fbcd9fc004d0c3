/** The rating game by game, in a band as wide as its margin, against a line for each level of bot. */

import { type Anchors, marginOf, type Rating } from "../../features/record/rating.ts";
import type { Character } from "../../shared/cast/characters.ts";
import { lookOf } from "../../shared/cast/looks.ts";
import { Portrait } from "../../shared/cast/portrait.tsx";
import { t } from "../../shared/texts.ts";

/** The room above and below all that is shown, as a share of its span. */
const PADDING = 0.1;
/** In percent of the height, which is a little more than a label's portrait takes. */
const LABELS_APART = 13;

export function RatingChart({ ratings, anchors, bots }: { ratings: Rating[]; anchors: Anchors; bots: Character[] }) {
  const lines = bots.map(({ level }) => anchors.levels[level]);
  const games = ratings.length - 1;
  const [first, now, margin] = [ratings[0].mu, ratings[games].mu, marginOf(ratings[games])];
  // The band's wide start may be cut off, but not its present width.
  const shown = [...lines, ...ratings.map(({ mu }) => mu), now - margin, now + margin];
  const [low, high] = [Math.min(...shown), Math.max(...shown)];
  const y = (points: number) => (100 * ((high - points) / (high - low) + PADDING)) / (1 + 2 * PADDING);
  const curve = (margins: number) =>
    ratings.map((rating, game) => `${(100 * game) / games},${y(rating.mu + margins * marginOf(rating))}`);
  const labelHeights = spreadOut(lines.map(y));
  return (
    <figure class="rating-chart">
      <svg role="img" aria-label={t("yours.chart", { count: games, from: Math.round(first), to: Math.round(now) })}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon class="band" points={[...curve(1), ...curve(-1).reverse()].join(" ")} />
          <path class="bots" d={lines.map((points) => `M0 ${y(points)}H100`).join("")} />
          <polyline class="own" points={curve(0).join(" ")} />
        </svg>
        {bots.map(({ name, level }, place) => (
          <svg key={name} class="label" x="100%" y={`${labelHeights[place]}%`} aria-hidden="true">
            <g class="portrait" transform="translate(21)">
              <Portrait look={lookOf({ name, bot: level })} size={22} />
            </g>
            <text x={36} y={4}>
              {name} <tspan>{lines[place]}</tspan>
            </text>
          </svg>
        ))}
        <circle cx="100%" cy={`${y(now)}%`} r={6} />
      </svg>
      <figcaption class="soft">{t("yours.chart.caption", { count: games })}</figcaption>
    </figure>
  );
}

/** Moves labels that would overlap away from the middle one, and keeps them all in the chart. The lowest on the screen comes first. */
function spreadOut(heights: number[]): number[] {
  const middle = Math.floor(heights.length / 2);
  const spread = heights.map((height, place) =>
    (place < middle ? Math.max : Math.min)(height, heights[middle] + (middle - place) * LABELS_APART),
  );
  const [top, bottom] = [Math.min(...spread) - LABELS_APART / 2, Math.max(...spread) + LABELS_APART / 2];
  return spread.map((height) => height - Math.min(0, top) - Math.max(0, bottom - 100));
}
