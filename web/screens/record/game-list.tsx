/** Past games, each of which unfolds to its scores and to what can be done with it. */

import { useState } from "preact/hooks";
import { ChallengeOffer } from "../../features/challenge/offer.tsx";
import { removeGame } from "../../features/journal/games.ts";
import type { Played } from "../../features/journal/played.ts";
import { ANCHORS } from "../../features/record/progress.ts";
import { opponentsIn, type Reason, reasonsUnrated, resultOf } from "../../features/record/standing.ts";
import { SeatFace } from "../../features/set-up/faces.tsx";
import { GameArt } from "../../features/set-up/game-art.tsx";
import { GAMES } from "../../games/index.ts";
import { ConfirmationDialog, type Deed } from "../../shared/confirmation.tsx";
import { Button, classes } from "../../shared/controls.tsx";
import { present, range } from "../../shared/lists.ts";
import { ordinal } from "../../shared/ordinal/ordinal.ts";
import { placeAmong } from "../../shared/places.ts";
import { about, dated, listed, t } from "../../shared/texts.ts";
import { Crown } from "../../table/crown.tsx";

export function GameList({ games }: { games: Played[] }) {
  return (
    <ul class="past-games">
      {games.map((played) => GAMES.has(played.game) && <PastGame key={played.id} played={played} />)}
    </ul>
  );
}

export function reasonsOf(played: Played): Reason[] {
  const anchors = ANCHORS.get(played.game);
  return anchors ? reasonsUnrated(played, anchors) : ["unknown_bot"];
}

function PastGame({ played }: { played: Played }) {
  const [isOpen, setOpen] = useState(false);
  const { id, game, daily, finished_at } = played;
  const [result, reasons] = [resultOf(played), reasonsOf(played)];
  const opponents = opponentsIn(played).map(({ name }) => name);
  return (
    <li data-key={id}>
      <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <span class="cover">
            <GameArt game={game} />
            {(result === "won" || result === "shared") && <Crown />}
          </span>
          <span class="words">
            <span class="headline">
              <strong>{verdictOn(played)}</strong> <span>{t(`${game}.title`)}</span>
            </span>
            {opponents.length > 0 && <span>{t("yours.against", { names: listed(opponents) })}</span>}
            <span class="soft">{present([dated(finished_at), daily && t("yours.daily")]).join(" · ")}</span>
            {reasons.length > 0 && (
              <span class="soft unrated">
                {t("yours.unrated", { reasons: reasons.map((reason) => t(`yours.unrated.${reason}`)).join("; ") })}
              </span>
            )}
          </span>
        </summary>
        {isOpen && <Unfolded played={played} />}
      </details>
    </li>
  );
}

function verdictOn(played: Played): string {
  const { ending, winners, seats, scores, own } = played;
  const [result, names] = [resultOf(played), seats.map(({ name }) => name)];
  if (!result) return ending ? t("yours.result.none") : t("result.winners", about(winners, names));
  return t(`yours.result.${result}`, { place: ordinal(placeAmong(scores, scores[own[0]])), players: seats.length });
}

function Unfolded({ played }: { played: Played }) {
  const { id, seats, scores, own, ending, quality } = played;
  const [deed, setDeed] = useState<Deed | null>(null);
  const consequence = present([t("yours.remove.about"), played.daily && t("yours.remove.daily")]).join(" ");
  const removal = { title: t("yours.remove"), consequence, request: () => removeGame(id) };
  const order = range(seats.length).sort((one, other) => scores[other] - scores[one]);
  return (
    <div class="unfolded">
      <ul class="final-scores" aria-label={t("result.ranking")}>
        {order.map((seat) => (
          <li key={seat} class={classes({ own: own.includes(seat) })}>
            <SeatFace seats={seats} seat={seat} />
            <bdi>{seats[seat].name}</bdi> <b>{t("points", { count: scores[seat] })}</b>
          </li>
        ))}
      </ul>
      {quality && quality.choices > 0 && (
        <p>{t("yours.quality", { good: quality.choices - quality.mistakes, choices: quality.choices })}</p>
      )}
      <div class="buttons begin">
        <a class="button" data-key="replay" href={`#/replay/${id}/0/${own[0]}`}>
          {t("yours.replay")}
        </a>
        {!ending && (
          <a class="button" data-key="review" href={`#/review/${id}/0/${own[0]}`}>
            {t("review")}
          </a>
        )}
        <ChallengeOffer id={id} />
      </div>
      <div class="buttons lesser">
        <Button name="remove" label={removal.title} press={() => setDeed(removal)} />
      </div>
      {deed && <ConfirmationDialog deed={deed} close={() => setDeed(null)} />}
    </div>
  );
}
