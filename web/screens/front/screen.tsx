/** The front page: the games to continue, a new game, other ways to play, and the finished games. */

import "./home.css";
import { useState } from "preact/hooks";
import { TodayCard, useToday } from "../../features/daily/card.tsx";
import { Forgetfulness } from "../../features/me/forgetfulness.tsx";
import { Caveat, OfflinePanel, OnlinePlay } from "../../features/offline/panel.tsx";
import { AllGamesLink, LadderLine } from "../../features/record/parts.tsx";
import { companionGames } from "../../features/records/companion-games.ts";
import { Tile } from "../../features/set-up/tile.tsx";
import { GAMES } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { CardHeading } from "../../shared/card-heading.tsx";
import { Alarm, classes, Sentences } from "../../shared/controls.tsx";
import { engineFile } from "../../shared/device/files.ts";
import { builtInCatalogue, isOnDevice, isStatic } from "../../shared/edition.ts";
import { useFetched, useTitle } from "../../shared/hooks.ts";
import { deviceToken, refreshMe } from "../../shared/me.ts";
import { myTables } from "../../shared/my-tables.ts";
import type { Routed } from "../../shared/route.ts";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import { Awaiting } from "../../shared/trouble.tsx";
import type { Catalogue } from "../../shared/wire.ts";
import { CompanionGameList } from "./companion-list.tsx";
import { callOf, isFinished } from "./list-words.ts";
import { Masthead } from "./masthead.tsx";
import { More } from "./more.tsx";
import { NewTableForm } from "./new-table.tsx";
import { GroupList, TableList, useListing } from "./table-list.tsx";

export function FrontScreen({ path: [wanted] }: Routed) {
  const fetched = useFetched(renewCatalogue);
  // The name or the look may have been changed on another device.
  useFetched(async () => deviceToken() && refreshMe());
  const catalogue = fetched.value ?? builtInCatalogue ?? recall<Catalogue | null>("catalogue", null);
  const [{ tables, groups, serverAhead }, renewal, changed] = useListing();
  const [chosen, setChosen] = useState(wanted ?? recall("game", ""));
  const today = useToday();
  // A newcomer needs the start button in sight. Whoever has played finds today's games first.
  const [hasPlayed] = useState(() => myTables.all().length > 0);
  // The card has today's games, and does not call for them.
  const listed = tables.filter((table) => table.daily !== today || isFinished(table));
  useTitle(null, callOf(listed));
  if (!catalogue) return <Awaiting fetched={fetched} />;

  const offered = catalogue.games.filter(({ name }) => GAMES.has(name));
  const game = offered.find(({ name }) => name === chosen) ?? offered[0];
  const choose = (name: string) => {
    remember("game", name);
    setChosen(name);
  };
  const [unfinished, finished] = [false, true].map((over) => listed.filter((table) => isFinished(table) === over));
  // The server keeps a group behind every table, also behind that of one person with bots.
  const shared = groups.filter(({ names }) => names.length > 1);
  const [waiting, resting] = [true, false].map((waits) => shared.filter(({ awaits_you }) => awaits_you === waits));
  const [following, followed] = [false, true].map((over) =>
    companionGames.all().filter(({ isOver }) => Boolean(isOver) === over),
  );
  const isReturning = unfinished.length + waiting.length + following.length > 0;
  const card = (
    <TodayCard day={today}>
      <LadderLine game={game.name} />
    </TodayCard>
  );
  return (
    <main class="front home">
      <Masthead />
      <Forgetfulness />
      <Caveat />
      {isReturning && (
        <section class="unfinished">
          <h2>{t("front.continue")}</h2>
          <CompanionGameList of={following} />
          {waiting.length > 0 && <GroupList groups={waiting} />}
          {unfinished.length > 0 && <TableList tables={unfinished} serverAhead={serverAhead} changed={changed} />}
          <Alarm>{renewal.isLate && !unfinished.every(({ id }) => isOnDevice(id)) && t("list.stale")}</Alarm>
        </section>
      )}
      {hasPlayed && card}
      <section>
        <h2 id="new-game" class={classes({ unseen: !isReturning })}>
          {t("front.new")}
        </h2>
        <div class="shelf">
          <div class="tiles" role="radiogroup" aria-labelledby="new-game">
            {offered.map((each) => (
              <Tile key={each.name} offered={each} isChosen={each === game} choose={() => choose(each.name)} />
            ))}
          </div>
          <NewTableForm key={game.name} offered={game} hasPlayed={tables.some((table) => table.game === game.name)} />
        </div>
      </section>
      {!hasPlayed && card}
      <div class="cards">
        {isStatic ? <OnlinePlay /> : <Television game={game.name} />}
        <OfflinePanel />
      </div>
      {resting.length > 0 && (
        <section class="groups">
          <h2>{t("list.groups")}</h2>
          <GroupList groups={resting} />
        </section>
      )}
      {finished.length + followed.length > 0 && (
        <section class="finished">
          <h2>{t("front.replays")}</h2>
          {finished.length > 0 && <TableList tables={finished} serverAhead={serverAhead} changed={changed} />}
          <CompanionGameList of={followed} />
          <AllGamesLink />
        </section>
      )}
      <More game={game.name} />
      <footer class="soft">
        <Sentences of={[...offered.map(({ name }) => t(`${name}.credit`)), t("front.unofficial")]} />
        <a href={engineFile("licenses")}>{t("offline.licenses")}</a>
      </footer>
    </main>
  );
}

function Television({ game }: { game: string }) {
  return (
    <section>
      <CardHeading picture="television">{t("front.television")}</CardHeading>
      <p class="soft">{t("front.television.about")}</p>
      <div class="buttons">
        <a class="button" data-key="television" href={`#/tv/${game}`}>
          {t("tv.use")}
        </a>
      </div>
    </section>
  );
}

async function renewCatalogue(): Promise<Catalogue> {
  const catalogue = await api.catalogue();
  remember("catalogue", catalogue);
  return catalogue;
}
