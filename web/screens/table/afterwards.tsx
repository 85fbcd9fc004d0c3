/** The end of a game at a live table: the group's tally, and what to do next. */

import { ChallengeButton, useChallengeOffer } from "../../features/challenge/offer.tsx";
import { DailyRemark } from "../../features/daily/at-the-table.tsx";
import { PlayAgain, type Sequel } from "../../features/group/play-again.tsx";
import { PlayAgainHere } from "../../features/offline/play-again.tsx";
import { NextOpponent } from "../../features/record/parts.tsx";
import { isOnDevice } from "../../shared/edition.ts";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { hasOnePerson } from "../../shared/one-person.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Afterwards } from "../../table/result.tsx";

export function afterwards(snapshot: Snapshot, sequel: Sequel): Afterwards {
  const { id, seats, games, wins, daily } = snapshot;
  const mine = myTables.find(id);
  const onward = <Onward snapshot={snapshot} sequel={sequel} mine={mine} />;
  if (daily && mine) return { remark: <DailyRemark day={daily} table={snapshot} />, onward };
  const list = seats.map(({ name }, seat) => t("front.score", { name, score: wins[seat] })).join(", ");
  return { remark: games > 1 ? t("result.tally", { count: games, list }) : undefined, onward };
}

function Onward({ snapshot, sequel, mine }: { snapshot: Snapshot; sequel: Sequel; mine?: MyTable }) {
  const { id, game, daily, ending } = snapshot;
  const isAgainstBots = mine && !ending && hasOnePerson(snapshot);
  const offer = useChallengeOffer(isAgainstBots ? id : null);
  const compare = offer?.answered && <ChallengeButton {...offer} primary />;
  const again = isOnDevice(id) ? (
    mine && <PlayAgainHere mine={mine} isDaily={Boolean(daily)} />
  ) : (
    <PlayAgain table={snapshot} sequel={sequel} />
  );
  if (daily && mine)
    return (
      <>
        {!ending && (
          <a class="button primary" data-key="daily-result" href={`#/daily/${game}/${daily}`}>
            {t("daily.compare")}
          </a>
        )}
        {again}
        {compare}
      </>
    );
  return (
    <>
      {compare}
      {isAgainstBots && <NextOpponent id={id} />}
      {again}
      <a class="button" data-key="look-back" href={`#/review/${id}/0/${mine?.seats[0] ?? 0}`}>
        {t("result.lookBack")}
      </a>
      {offer && !offer.answered && <ChallengeButton {...offer} />}
    </>
  );
}
