/** `#/daily/GAME` starts today's game, resumes it, or shows its result. With a day after it, it starts no other. */

import "./daily.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { attemptAt, noteAttempt } from "../../features/daily/attempts.ts";
import { TodayCard, useToday } from "../../features/daily/card.tsx";
import { isDay } from "../../features/daily/days.ts";
import { dayInWords } from "../../features/daily/words.ts";
import { journalChanges } from "../../features/journal/database.ts";
import { entered } from "../../features/journal/entering.ts";
import { renewJournal } from "../../features/journal/keeping.ts";
import type { Played } from "../../features/journal/played.ts";
import { GameArt } from "../../features/set-up/game-art.tsx";
import { useOpening } from "../../features/set-up/opening.tsx";
import { ownSitter } from "../../features/set-up/quick-start.ts";
import { wantedSeats } from "../../features/set-up/sitters.ts";
import { GAMES } from "../../games/index.ts";
import { Alarm } from "../../shared/controls.tsx";
import { isOnDevice } from "../../shared/edition.ts";
import { useFetched, useTitle } from "../../shared/hooks.ts";
import { newSecret } from "../../shared/me.ts";
import { myTables } from "../../shared/my-tables.ts";
import { isRefusal, OFFLINE, UNKNOWN } from "../../shared/refused.ts";
import { type Routed, showAddress } from "../../shared/route.ts";
import { ScreenHeader } from "../../shared/screen-header.tsx";
import { recall, remember } from "../../shared/storage.ts";
import { t, wordsFor } from "../../shared/texts.ts";
import { slowInWords } from "../../shared/trouble.tsx";
import { DailyResult } from "./result.tsx";

type Standing =
  { is: "new" | "givenUp" | "elsewhere" } | { is: "on"; table: string } | { is: "finished"; played: Played };

export function DailyScreen({ path: [game = "", wanted = ""] }: Routed) {
  const today = useToday();
  const [day] = useState(isDay(wanted) ? wanted : today);
  const isKnown = GAMES.has(game);
  const fetched = useFetched(async () => (isKnown ? standingAt(game, day) : null), journalChanges.value);
  const { value: standing, failure, isLate } = fetched;
  useTitle(isKnown ? game : null);
  useLayoutEffect(() => {
    if (standing?.is === "on") location.replace(`#/table/${standing.table}`);
    // A reload after midnight must show the same result, and not start the next game.
    else if (standing && standing.is !== "new") showAddress(`#/daily/${game}/${day}`);
  }, [standing]);

  const withCard = (above: ComponentChildren) => (
    <Frame>
      {above}
      <TodayCard day={today} />
    </Frame>
  );
  const blanks = isKnown ? { game: t(`${game}.title`), day: dayInWords(day) } : {};
  if (!isKnown) return withCard(<p>{t("daily.about")}</p>);
  if (standing?.is === "finished") return withCard(<DailyResult played={standing.played} day={day} />);
  if (standing?.is === "new" && day === today) return <Starting game={game} day={day} />;
  if (standing && standing.is !== "on") return withCard(<p>{t(`daily.is.${standing.is}`, blanks)}</p>);
  if (failure)
    return withCard(<Alarm>{failure.status === OFFLINE ? t("daily.is.onServer") : wordsFor(failure)}</Alarm>);
  return (
    <Frame>
      <p role="status">{(isLate && slowInWords()) || t("loading")}</p>
    </Frame>
  );
}

async function standingAt(game: string, day: string): Promise<Standing> {
  const attempt = await attemptAt(game, day);
  if (!attempt) return { is: "new" };
  const { table, isOver, result, played } = attempt;
  if (played || (isOver && !result)) return endingOf(played);
  const seen = await myTables.check(table).catch((error) => (isRefusal(error, UNKNOWN) ? null : Promise.reject(error)));
  if (!seen) return { is: isOnDevice(table) ? "elsewhere" : "givenUp" };
  if (seen.mine && !seen.snapshot.is_over) return { is: "on", table };
  await noteAttempt(day, game, table, true);
  // A game that another device has played offline comes by the journal, and not by its copy on the server.
  return endingOf((await entered(table)) ?? (await renewJournal().then(() => attemptAt(game, day)))?.played);
}

const endingOf = (played?: Played): Standing =>
  played && !played.ending ? { is: "finished", played } : { is: "givenUp" };

function Starting({ game, day }: { game: string; day: string }) {
  const { open, isBusy, trouble, keyField } = useOpening((table) => noteAttempt(day, game, table, false));
  const start = () => {
    // With one secret for all its tabs, a browser opens one table for a day, however often it is asked.
    const secret = recall("daily.secret", newSecret());
    remember("daily.secret", secret);
    open({ game, daily: day, seats: wantedSeats([ownSitter()]), secret }, ownSitter().name.trim());
  };
  const submit = (event: Event) => {
    event.preventDefault();
    start();
  };
  useLayoutEffect(start, []);
  return (
    <Frame>
      <section class="daily-opening">
        <GameArt game={game} />
        <h2>{t("daily.of", { game: t(`${game}.title`), day: dayInWords(day) })}</h2>
        <p>{t("daily.about")}</p>
        <p role="status" class="soft on-its-way">
          {isBusy && t("daily.opening")}
        </p>
      </section>
      <Alarm>{trouble}</Alarm>
      {(keyField || (trouble && !isBusy)) && (
        <form class="new-table" onSubmit={submit}>
          {keyField}
          <button type="submit" class="primary" data-key="again" aria-busy={isBusy || undefined}>
            {t("tryAgain")}
          </button>
        </form>
      )}
    </Frame>
  );
}

function Frame({ children }: { children: ComponentChildren }) {
  return (
    <main class="front daily">
      <ScreenHeader title={t("daily.heading")} />
      {children}
    </main>
  );
}
