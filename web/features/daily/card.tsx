/** The card for today: each game's state, the streak, and the ways to the puzzles and to the person's record. */

import "./card.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAMES } from "../../games/index.ts";
import { classes } from "../../shared/controls.tsx";
import { useWindowEvent } from "../../shared/hooks.ts";
import { t } from "../../shared/texts.ts";
import { Crown } from "../../table/crown.tsx";
import { GameArt } from "../set-up/game-art.tsx";
import { useDay } from "./attempts.ts";
import { today } from "./days.ts";
import type { Attempt } from "./first-attempts.ts";
import { dayInWords, placeInWords } from "./words.ts";

const LOOK_AT_THE_CLOCK = 10_000;

/** It looks now and then, since a timer for midnight would miss a device's sleep or a change of time zone. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  const look = () => setDay(today());
  useWindowEvent("visibilitychange", look);
  useLayoutEffect(() => {
    const timer = setInterval(look, LOOK_AT_THE_CLOCK);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** `children` stand at its foot. */
export function TodayCard({ day, children }: { day: string; children?: ComponentChildren }) {
  const found = useDay(day);
  return (
    <section class="today" aria-labelledby="today">
      <header>
        <span class="calendar" aria-hidden="true">
          {Number(day.slice(-2))}
        </span>
        <div>
          <h2 id="today">{t("daily.title")}</h2>
          <p class="soft" data-key="streak">
            {found && (found.streak ? t("daily.streak", { count: found.streak }) : t("daily.sameLuck"))}
          </p>
          <p class="unseen">{dayInWords(day)}</p>
        </div>
      </header>
      <ul>
        {[...GAMES.keys()].map((game) => {
          const attempt = found?.attempts.find((each) => each.game === game);
          return (
            <li key={game}>
              <a
                class={classes("button", { done: attempt?.isOver })}
                data-key={`daily-${game}`}
                href={attempt ? `#/daily/${game}/${day}` : `#/daily/${game}`}
              >
                <GameArt game={game} />
                {attempt?.result?.winners.includes(0) && <Crown />}
                <strong>{t(`${game}.title`)}</strong> <span class="state">{found && stateInWords(attempt)}</span>
              </a>
            </li>
          );
        })}
      </ul>
      <div class="further">
        <a data-key="puzzles" href="#/puzzles">
          {t("daily.puzzles")}
        </a>
        <a data-key="your-record" href="#/record">
          {t("yours.title")}
        </a>
      </div>
      {children}
    </section>
  );
}

function stateInWords(attempt?: Attempt): string {
  if (!attempt) return t("daily.play");
  return attempt.result ? placeInWords(attempt.result) : t(attempt.isOver ? "daily.noResult" : "daily.resume");
}
