/** The group's game that is on, and those that are over. */

import { Alarm, Button, Sentences } from "../../shared/controls.tsx";
import { present } from "../../shared/lists.ts";
import { about, dated, listed, t } from "../../shared/texts.ts";
import { type Pass, type PlayedGame, takeSeats } from "./membership.ts";
import type { LiveGroup } from "./use-group.ts";
import { type Requests, useRequests } from "./use-requests.ts";

async function visit(passes: Pass[], game: PlayedGame, send: Requests["send"]): Promise<void> {
  if (await send(() => takeSeats(passes, game, false))) location.assign(`#/table/${game.id}`);
}

export function GameOn({ live }: { live: LiveGroup }) {
  const [game] = live.group.games;
  const { send, trouble } = useRequests();
  const names = present(game.names);
  return (
    <section class="new-table game-on">
      <h2 aria-live="polite">{t("group.on", { game: t(`${game.game}.title`) })}</h2>
      <p class="soft">
        <Sentences of={[t("join.company", { names: listed(names) }), t("group.on.about")]} />
      </p>
      <Alarm>{trouble ?? live.trouble}</Alarm>
      <Button
        name="to-table"
        label={t(game.yours.length ? "group.toTable" : "group.watch")}
        press={() => visit(live.passes, game, send)}
        primary
      />
    </section>
  );
}

export function PastGames({ live: { group, passes } }: { live: LiveGroup }) {
  const { send, trouble } = useRequests();
  const games = group.games.filter(({ is_over }) => is_over);
  if (!games.length) return null;
  return (
    <section class="past-games">
      <h2>{t("group.past")}</h2>
      <Alarm>{trouble}</Alarm>
      <ul class="tables">
        {games.map((game) => {
          const [title, date] = [t(`${game.game}.title`), dated(Date.parse(game.opened_at))];
          const open = (event: Event) => {
            event.preventDefault();
            visit(passes, game, send);
          };
          return (
            <li key={game.id}>
              <a href={`#/table/${game.id}`} data-key={game.id} onClick={open}>
                <strong>{title}</strong>
                <span>
                  <Sentences of={outcomeOf(game)} />
                </span>
                <span class="soft">{date}</span>
              </a>
              {!game.ending && (
                <a class="button" href={`#/replay/${game.id}`} aria-label={`${t("replay")}: ${title}, ${date}`}>
                  {t("replay")}
                </a>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function outcomeOf({ ending, winners, names, counts }: PlayedGame): string[] {
  if (ending) return [t("group.past.unfinished")];
  return present([t("result.winners", about(winners, names)), !counts && t("group.past.uncounted")]);
}
