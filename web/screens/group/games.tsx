/** The group's games: the one that is on, those that are set aside, and those that are over. */

import { useState } from "preact/hooks";
import type { Group } from "../../features/group/plan.ts";
import type { LiveGroup } from "../../features/group/use-group.ts";
import { GameEntry } from "../../features/seats/game-entry.tsx";
import { Poster } from "../../features/seats/poster.tsx";
import { ConfirmationDialog, type Deed } from "../../shared/confirmation.tsx";
import { Alarm, Button, Sentences } from "../../shared/controls.tsx";
import { present } from "../../shared/lists.ts";
import { about, dated, listed, t } from "../../shared/texts.ts";
import type { Schemas } from "../../shared/wire.ts";
import { mayHost } from "./members.tsx";

type PlayedGame = Schemas["PlayedGame"];

export function GameOn({ live: { group, change, trouble } }: { live: LiveGroup }) {
  const [game] = group.games;
  const [deed, setDeed] = useState<Deed | null>(null);
  const shelving = {
    title: t("group.shelve"),
    consequence: t("group.shelve.about"),
    request: () => change("PUT", `games/${game.id}/shelved`),
  };
  return (
    <section class="new-table game-on">
      <Poster game={game.game} seats={game.seats} />
      <h2 aria-live="polite">{t("group.on", { game: t(`${game.game}.title`) })}</h2>
      <p class="soft">
        <Sentences of={[playersOf(game), t("group.on.about")]} />
      </p>
      <Alarm>{trouble}</Alarm>
      <Button
        name="to-table"
        label={t(game.yours.length ? "group.toTable" : "group.watch")}
        press={() => location.assign(`#/table/${game.id}`)}
        primary
      />
      {mayHost(group) && (
        <div class="buttons begin lesser">
          <Button name="shelve" label={shelving.title} press={() => setDeed(shelving)} />
        </div>
      )}
      {deed && <ConfirmationDialog deed={deed} close={() => setDeed(null)} />}
    </section>
  );
}

export function ShelvedGames({ group }: { group: Group }) {
  const games = group.games.filter(({ is_over, is_shelved }) => is_shelved && !is_over);
  return <GameList name="shelved-games" title={t("group.shelved")} games={games} />;
}

export function PastGames({ group }: { group: Group }) {
  return <GameList name="past-games" title={t("group.past")} games={group.games.filter(({ is_over }) => is_over)} />;
}

function GameList({ name, title: heading, games }: { name: string; title: string; games: PlayedGame[] }) {
  if (!games.length) return null;
  return (
    <section class={name}>
      <h2>{heading}</h2>
      <ul class="tables">
        {games.map((game) => {
          const [title, date] = [t(`${game.game}.title`), dated(Date.parse(game.opened_at))];
          return (
            <li key={game.id}>
              <GameEntry id={game.id} href={`#/table/${game.id}`} game={game.game} seats={game.seats}>
                <span>
                  <Sentences of={game.is_over ? outcomeOf(game) : [playersOf(game)]} />
                </span>
                <span class="soft">{date}</span>
              </GameEntry>
              {game.is_over && !game.ending && (
                <a
                  class="button"
                  href={`#/review/${game.id}/0/${game.yours[0] ?? 0}`}
                  aria-label={`${t("result.lookBack")}: ${title}, ${date}`}
                >
                  {t("result.lookBack")}
                </a>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function playersOf({ seats }: PlayedGame): string {
  const names = seats.map(({ name }) => name);
  return t("join.whoIsThere", { names: listed(present(names)) });
}

function outcomeOf({ ending, winners, seats, counts }: PlayedGame): string[] {
  const names = seats.map(({ name }) => name);
  if (ending) return [t("group.past.unfinished")];
  return present([t("result.winners", about(winners, names)), !counts && t("group.past.uncounted")]);
}
