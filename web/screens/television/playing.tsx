/** A game on the television: the board, and beside it the scores and the last moves, or at the end the next game. */

import { useRef } from "preact/hooks";
import { TimeLeft } from "../../features/clock/time-left.tsx";
import { cutsInLog } from "../../features/consent/words.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { classes } from "../../shared/controls.tsx";
import { about, t } from "../../shared/texts.ts";
import type { Company, Snapshot, View } from "../../shared/wire.ts";
import { useLooks } from "../../table/faces.tsx";
import type { GamePage } from "../../table/game.ts";
import { useLines } from "../../table/log.tsx";
import type { Playing as Shown } from "../../table/model/playback.ts";
import { Stage } from "../../table/stage.tsx";
import { NextGame } from "./next-game.tsx";
import { Podium } from "./podium.tsx";
import type { GroupOutline } from "./screen-line.ts";
import { Wins } from "./tally.tsx";

const LAST_MOVES = 4;

interface PlayingProps {
  game: GamePage;
  group: GroupOutline;
  latest: Snapshot;
  playing: Shown<Snapshot>;
  company: Company | null;
  trouble: string | null;
}

export function Playing({ game, group, latest, playing, company, trouble }: PlayingProps) {
  const { picture, moment, isInterlude, hasRested } = playing;
  const names = latest.seats.map(({ name }) => name);
  const isResult = moment.is_over && hasRested;
  const proposal = latest.proposal?.declined_by === null ? latest.proposal : null;
  const isClockPaused = latest.is_clock_paused && !latest.is_over;
  // While the board counts up the points, the side must not give the outcome away.
  const isInSuspense = (isInterlude || moment.is_over) && !hasRested;
  const told = isInSuspense ? (picture.before ?? picture.view) : picture.view;
  return (
    <Stage
      game={game}
      options={latest.view.options}
      frame={{ picture, names, isPicture: true }}
      seats={latest.seats}
      onlooker="television"
      status={statusOf(game, playing, latest)}
      sheet={
        isResult &&
        (moment.ending ? <p class="tv-outcome">{t("ending.means")}</p> : <Podium picture={picture} names={names} />)
      }
      notice={trouble}
      controls={false}
      class={classes("television", {
        badged: latest.deadline || isClockPaused,
        "tv-result": isResult,
        "shared-win": moment.winners.length > 1,
      })}
    >
      {latest.turn_seconds !== null && <TimeLeft snapshot={latest} held={[]} />}
      {isClockPaused && <p class="clock badge">{t("pause.isOn")}</p>}
      <aside class="tv-side">
        {isResult ? (
          <NextGame group={group} />
        ) : (
          <>
            <Scores table={latest} playing={playing} told={told} absent={company?.absent ?? []} />
            {proposal?.waiting_for.length ? (
              <div class="tv-outcome tv-proposal" role="status">
                <b>{t(`${proposal.kind}.wish`, { name: names[proposal.seat] })}</b>
                <span>{t("consent.waiting", about(proposal.waiting_for, names))}</span>
              </div>
            ) : isInterlude && hasRested ? (
              <div class="tv-outcome">
                <game.Outcome view={picture.view} names={names} />
              </div>
            ) : (
              <LastMoves table={latest} view={told} names={names} />
            )}
          </>
        )}
      </aside>
    </Stage>
  );
}

/** Gives no status where the game's own sentence will do. */
function statusOf(game: GamePage, { picture, moment, isInterlude }: Shown<Snapshot>, latest: Snapshot) {
  if (isInterlude) return [game.interludeTitle(picture.view)];
  if (moment.ending) return [t(`ending.${moment.ending}`)];
  return moment.is_paused && latest.is_paused ? [t("clock.waits")] : undefined;
}

interface ScoresProps {
  table: Snapshot;
  playing: Shown<Snapshot>;
  /** As much of the game as the board has told. */
  told: View;
  absent: number[];
}

function Scores({ table, playing: { moment, isInterlude }, told, absent }: ScoresProps) {
  const looks = useLooks();
  // Nobody is awaited while the dice roll, but it is still the same player's turn.
  const awaited = useRef<number[]>([]);
  if (isInterlude || moment.is_over) awaited.current = [];
  else if (moment.waiting_for.length) awaited.current = moment.waiting_for;
  // Phones go to sleep all evening. That matters only when the others are waiting for one.
  const isMissed = (seat: number) => absent.includes(seat) && awaited.current.includes(seat);
  const wins = useRef(table.wins);
  if (!table.is_over) wins.current = table.wins;
  return (
    <ol class="tv-players">
      {table.seats.map(({ name, stand_in }, seat) => (
        <li key={seat} aria-current={awaited.current.includes(seat) || undefined}>
          <InlinePortrait look={looks[seat]} size={100} />
          <span class="tv-name">
            <bdi>{name}</bdi>
            {(stand_in || isMissed(seat)) && <small>{t(stand_in ? "tv.standIn" : "tv.away")}</small>}
          </span>
          <Wins count={wins.current[seat]} />
          {told.scores.some(Boolean) && (
            <b role="img" aria-label={t("points", { count: told.scores[seat] })}>
              {told.scores[seat]}
            </b>
          )}
        </li>
      ))}
    </ol>
  );
}

/** Newest first. The stage says each move to a screen reader already. */
function LastMoves({ table, view, names }: { table: Snapshot; view: View; names: string[] }) {
  const lines = useLines(view, names, cutsInLog(table)).slice(-LAST_MOVES).reverse();
  return (
    <ol class="tv-moves" aria-label={t("log")}>
      {lines.map(({ place, words }) => (
        <li key={place}>{words}</li>
      ))}
    </ol>
  );
}
