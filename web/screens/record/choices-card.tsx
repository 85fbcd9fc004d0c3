/** How the share of good choices has moved, over the games that the coach has reviewed. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { journalChanges } from "../../features/journal/database.ts";
import { findGame, newestStudied } from "../../features/journal/games.ts";
import { goodShare, type Quality } from "../../features/journal/played.ts";
import { studied } from "../../features/journal/studying.ts";
import type { Progress } from "../../features/record/progress.ts";
import { type Trend, trendOf } from "../../features/record/trend.ts";
import { Alarm, Button } from "../../shared/controls.tsx";
import { useBusy, useFetched, useWanted } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { percent, t } from "../../shared/texts.ts";

const GAMES_SHOWN = 40;

export function ChoicesCard({ progress }: { progress: Progress }) {
  const question = `${journalChanges.value} ${progress.standing.unaided}`;
  const { value } = useFetched(() => readChoices(progress), question);
  const { qualities = [], unreviewed = [] } = value ?? {};
  const trend = trendOf(qualities);
  return (
    <section class="new-table choices-card">
      <div>
        <h2>{t("yours.choices")}</h2>
        <p class="soft">{t("yours.choices.about")}</p>
      </div>
      {qualities.length > 1 && <ChoicesChart qualities={qualities} trend={trend} />}
      <p class="meaning" role="status">
        {value && inWords(qualities, trend)}
      </p>
      {unreviewed.length > 0 && <ReviewButton ids={unreviewed} />}
    </section>
  );
}

/** A game with hints, takebacks or known secrets says little about the person, and is left out. */
async function readChoices({ game, standing }: Progress) {
  const [reviewed, latest] = await Promise.all([
    newestStudied(game, GAMES_SHOWN),
    Promise.all(standing.unaided.map(findGame)),
  ]);
  const qualities = present(reviewed.map(({ unrated, quality }) => !unrated.length && quality));
  return {
    qualities: qualities.filter(({ choices }) => choices).reverse(),
    unreviewed: present(latest.map((played) => !played?.quality && played?.id)),
  };
}

function inWords(qualities: Quality[], trend: Trend | null): string {
  if (!qualities.length) return t("yours.choices.none");
  const { games, share } = trend?.later ?? { games: qualities.length, share: goodShare(...qualities) ?? 0 };
  const lately = t("yours.choices.lately", { count: games, share: percent(share) });
  if (!trend) return lately;
  return `${lately} ${t(`yours.choices.${trend.verdict}`, { share: percent(trend.earlier.share) })}`;
}

/** A bar for each game, and a line for the share in each half of them. The sentence under it says the same. */
function ChoicesChart({ qualities, trend }: { qualities: Quality[]; trend: Trend | null }) {
  const split = trend?.earlier.games ?? 0;
  const halves = [qualities.slice(0, split), qualities.slice(split)].filter((half) => half.length);
  const heightOf = (...games: Quality[]) => ({ height: `${100 * (goodShare(...games) ?? 0)}%` });
  return (
    <div class="choices-chart" aria-hidden="true">
      {halves.map((half, place) => (
        <div key={place} style={{ flexGrow: half.length, maxWidth: `${half.length * 72}px` }}>
          <b>{percent(goodShare(...half) ?? 0)}</b>
          <div class="bars">
            {half.map((quality, game) => (
              <i key={game} style={heightOf(quality)} />
            ))}
            <span class="mean" style={heightOf(...half)} />
          </div>
          {trend && <span class="soft">{t(place ? "yours.choices.later" : "yours.choices.earlier")}</span>}
        </div>
      ))}
    </div>
  );
}

/**
 * The coach needs some seconds for a game, so it starts only once this button comes into sight, and stops when the card
 * goes. The button says how many games are left, and tries again after a failure.
 */
function ReviewButton({ ids }: { ids: string[] }) {
  const wanted = useWanted();
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const [isBusy, run] = useBusy();
  const review = async () => {
    setRefusal(null);
    for (const id of ids) {
      const failure = await studied(id, wanted).then(() => null, asRefusal);
      if (failure) setRefusal(failure);
      // A game that the coach cannot read, as a damaged file may bring, must not hold up the others.
      if (failure?.isPassing || wanted.aborted) return;
    }
  };
  const place = useRef<HTMLDivElement>(null);
  const start = useRef(() => {});
  start.current = () => run(review);
  useLayoutEffect(() => {
    const sight = new IntersectionObserver((seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      sight.disconnect();
      start.current();
    });
    if (place.current) sight.observe(place.current);
    return () => sight.disconnect();
  }, []);
  return (
    <div ref={place} class="buttons begin">
      <Button
        name="review-games"
        label={t(isBusy ? "yours.choices.reviewing" : "yours.choices.review", { count: ids.length })}
        press={start.current}
        busy={isBusy}
      />
      <Alarm refusal={refusal} />
    </div>
  );
}
