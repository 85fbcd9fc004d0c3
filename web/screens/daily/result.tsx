/** A finished daily game: the person beside `expert`, how good their choices were, and their groups' results. */

import { ChallengeOffer } from "../../features/challenge/offer.tsx";
import { compareResults } from "../../features/daily/first-attempts.ts";
import { dayInWords } from "../../features/daily/words.ts";
import { goodShare, type Played, type Quality } from "../../features/journal/played.ts";
import { studied } from "../../features/journal/studying.ts";
import { replayFile } from "../../features/records/opened.ts";
import { GameArt } from "../../features/set-up/game-art.tsx";
import { Alarm, Button } from "../../shared/controls.tsx";
import { isStatic } from "../../shared/edition.ts";
import { useFetched, useWanted } from "../../shared/hooks.ts";
import { listed, percent, t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import { expertsGame, expertsResult } from "./expert.ts";
import { GroupResults } from "./group-results.tsx";
import { lookLevel } from "./places.ts";
import { Share } from "./share.tsx";
import { Standings } from "./standings.tsx";

const EXPERT = { name: "Sonar", bot: "expert" };

export function DailyResult({ played, day }: { played: Played; day: string }) {
  const { id, game, seats } = played;
  const wanted = useWanted();
  const expert = useFetched(() => expertsResult(played, wanted));
  const study = useFetched(() => studied(id, wanted));
  const quality = study.value?.quality ?? played.quality;
  const order = expert.value && compareResults(played, expert.value);
  const looksLevel = Boolean(expert.value && lookLevel(played, expert.value));
  const replay = useErrand();
  const watchExpert = () =>
    replay.run(
      () => expertsGame(played, wanted),
      (found) => found && replayFile(found.record),
    );
  return (
    <>
      <section class="daily-result" aria-labelledby="daily-result">
        <GameArt game={game} />
        <div>
          <h2 id="daily-result">{t("daily.of", { game: t(`${game}.title`), day: dayInWords(day) })}</h2>
          <p class="soft">{t("daily.against", { names: listed(seats.slice(1).map(({ name }) => name)) })}</p>
        </div>
        <Standings
          label={t("daily.withExpert")}
          rows={[
            { sitter: seats[0], name: t("daily.you"), result: played, isOwn: true },
            { sitter: EXPERT, name: t("daily.expert"), result: expert.value },
          ]}
        />
        <p role="status" data-key="verdict" class={order === undefined ? "on-its-way" : undefined}>
          {order === undefined ? !expert.failure && t("daily.expert.plays") : verdict(order, looksLevel)}
        </p>
        <Choices quality={quality} />
        <Alarm refusal={expert.failure ?? study.failure}>{replay.trouble}</Alarm>
        <Share played={played} day={day} expert={expert.value} quality={quality} />
        <div class="buttons begin lesser">
          <a class="button" data-key="look-back" href={`#/review/${id}/0/0`}>
            {t("daily.lookBack")}
          </a>
          <Button name="watch-expert" label={t("daily.expert.watch")} press={watchExpert} busy={replay.isBusy} />
          <ChallengeOffer id={id} />
        </div>
      </section>
      {!isStatic && <GroupResults game={game} day={day} />}
    </>
  );
}

function verdict(order: number, looksLevel: boolean): string {
  if (!order) return t("daily.expert.level");
  const outcome = t(`daily.expert.${order < 0 ? "behind" : "ahead"}`);
  return looksLevel ? `${outcome} ${t("daily.expert.byLead")}` : outcome;
}

function Choices({ quality }: { quality: Quality | null }) {
  const share = quality && goodShare(quality);
  return (
    <div class="daily-choices">
      <h3>
        {t("daily.choices")} <span>{share !== null && percent(share)}</span>
      </h3>
      <div class="bar" aria-hidden="true">
        <i style={{ transform: `scaleX(${share ?? 0})` }} />
      </div>
      <p role="status" data-key="choices" class={quality ? "soft" : "soft on-its-way"}>
        {quality
          ? t("daily.choices.good", { good: quality.choices - quality.mistakes, count: quality.choices })
          : t("daily.choices.studied")}
      </p>
    </div>
  );
}
