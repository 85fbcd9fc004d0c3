/** The end of a game at a live table: the group's tally, and what to do next. */

import { ChallengeOffer } from "../../features/challenge/offer.tsx";
import { DailyRemark } from "../../features/daily/at-the-table.tsx";
import { PlayAgain, type Sequel } from "../../features/group/play-again.tsx";
import { PlayAgainHere } from "../../features/offline/play-again.tsx";
import { NextOpponent } from "../../features/record/parts.tsx";
import { isOnDevice } from "../../shared/edition.ts";
import { myTables } from "../../shared/my-tables.ts";
import { hasOnePerson } from "../../shared/one-person.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Afterwards } from "../../table/result.tsx";

export function afterwards(snapshot: Snapshot, sequel: Sequel): Afterwards {
  const { id, game, seats, games, wins, daily, ending } = snapshot;
  const list = seats.map(({ name }, seat) => t("front.score", { name, score: wins[seat] })).join(", ");
  const mine = myTables.find(id);
  const again = isOnDevice(id) ? (
    mine && <PlayAgainHere mine={mine} isDaily={Boolean(daily)} />
  ) : (
    <PlayAgain table={snapshot} sequel={sequel} />
  );
  if (daily && mine)
    return {
      remark: <DailyRemark day={daily} table={snapshot} />,
      onward: (
        <>
          {!ending && (
            <a class="button primary" data-key="daily-result" href={`#/daily/${game}/${daily}`}>
              {t("daily.compare")}
            </a>
          )}
          {again}
          <ChallengeOffer id={id} onlyAnswers />
        </>
      ),
    };
  const isAgainstBots = mine && !ending && hasOnePerson(snapshot);
  return {
    remark: games > 1 ? t("result.tally", { count: games, list }) : undefined,
    onward: (
      <>
        {isAgainstBots && <ChallengeOffer id={id} onlyAnswers />}
        {isAgainstBots && <NextOpponent id={id} />}
        {again}
        <a class="button" data-key="look-back" href={`#/review/${id}/0/${mine?.seats[0] ?? 0}`}>
          {t("result.lookBack")}
        </a>
        {isAgainstBots && <ChallengeOffer id={id} onlyOffers />}
      </>
    ),
  };
}
