/** The rating with its margin, what it means, and the results behind it. */

import { onePerLevel } from "../../features/record/ladder.ts";
import type { Progress } from "../../features/record/progress.ts";
import { comparedWith, marginOf } from "../../features/record/rating.ts";
import { ratingOf, type Standing } from "../../features/record/standing.ts";
import { lookOf } from "../../shared/cast/looks.ts";
import { myLook } from "../../shared/cast/my-look.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { last } from "../../shared/lists.ts";
import { language, listed, t } from "../../shared/texts.ts";
import { RatingChart } from "./rating-chart.tsx";

export function RatingCard({ progress }: { progress: Progress }) {
  const { game, anchors, standing, ladder } = progress;
  const rating = ratingOf(standing);
  const portrait = <InlinePortrait look={lookOf({ name: "", bot: null, ...myLook.value })} size={72} mood="glad" />;
  return (
    <section class="new-table rating-card">
      {standing.rated ? (
        <>
          <div class="rating">
            {portrait}
            <div>
              <h2>{t("yours.rating")}</h2>
              <strong data-key="rating">{Math.round(rating.mu)}</strong>{" "}
              <span class="soft">{t("yours.margin", { points: 5 * Math.round(marginOf(rating) / 5) })}</span>
            </div>
          </div>
          <p class="meaning">{meaningOf(progress)}</p>
          <RatingChart ratings={standing.ratings} anchors={anchors} bots={onePerLevel(ladder)} />
        </>
      ) : (
        <div class="rating">
          {portrait}
          <div>
            <h2>{t(standing.played ? "yours.noRating" : "yours.empty")}</h2>
            <p>{t(standing.played ? "yours.noRating.about" : "yours.empty.about", { game: t(`${game}.title`) })}</p>
          </div>
        </div>
      )}
      {standing.played > 0 && <Results standing={standing} />}
      <details class="fold">
        <summary data-key="method">{t("yours.method")}</summary>
        {["places", "luck", "rated"].map((part) => (
          <p key={part} class="soft">
            {t(`yours.method.${part}`)}
          </p>
        ))}
      </details>
    </section>
  );
}

/** It claims no more than the margin allows. */
function meaningOf({ standing, anchors, ladder }: Progress): string {
  const levels = onePerLevel(ladder).map(({ level }) => level);
  const { weaker, alike, stronger } = comparedWith(ratingOf(standing), anchors, levels);
  const nameOf = (level?: string) => ladder.find((each) => each.level === level)?.name ?? "";
  if (alike.length === levels.length) return t("yours.like.anybody");
  if (alike.length) return t("yours.like", { names: listed(alike.map(nameOf), "disjunction") });
  const names = { weaker: nameOf(last(weaker)), stronger: nameOf(stronger[0]) };
  return t(!weaker.length ? "yours.like.below" : stronger.length ? "yours.like.between" : "yours.like.above", names);
}

function Results({ standing: { played, won, rated, fairWins } }: { standing: Standing }) {
  const { format } = new Intl.NumberFormat(language.value);
  return (
    <div>
      <dl class="results">
        {Object.entries({ played, won, rated }).map(([name, count]) => (
          <div key={name}>
            <dt>{t(`yours.results.${name}`)}</dt>
            <dd data-key={name}>{format(count)}</dd>
          </div>
        ))}
      </dl>
      {fairWins >= 2 && <p class="soft">{t("yours.results.fair", { wins: format(Math.round(fairWins)) })}</p>}
    </div>
  );
}
