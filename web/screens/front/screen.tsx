/** The front page: the games to continue, a new table, and the finished games. */

import { useState } from "preact/hooks";
import { Forgetfulness } from "../../features/me/forgetfulness.tsx";
import { Caveat, OfflinePanel, OnlinePlay } from "../../features/offline/panel.tsx";
import { companionGames } from "../../features/records/companion-games.ts";
import { RecordOpener } from "../../features/records/opening.tsx";
import { Tile } from "../../features/set-up/fields.tsx";
import { GAMES } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { Alarm, IconButton, Sentences } from "../../shared/controls.tsx";
import { engineFile } from "../../shared/device/files.ts";
import { builtInCatalogue, isOnDevice, isStatic } from "../../shared/edition.ts";
import { useFetched, useTitle } from "../../shared/hooks.ts";
import { deviceToken } from "../../shared/me.ts";
import type { Routed } from "../../shared/route.ts";
import { SettingsButton } from "../../shared/settings-button.tsx";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import { Awaiting } from "../../shared/trouble.tsx";
import type { Catalogue } from "../../shared/wire.ts";
import { CompanionGameList } from "./companion-list.tsx";
import { NewTableForm } from "./new-table.tsx";
import { callOf, GroupList, isFinished, TableList, useListing } from "./table-list.tsx";

export function FrontScreen({ path: [wanted] }: Routed) {
  const fetched = useFetched(renewCatalogue);
  const catalogue = fetched.value ?? builtInCatalogue ?? recall<Catalogue | null>("catalogue", null);
  const [{ tables, groups, serverAhead }, renewal, changed] = useListing();
  const [chosen, setChosen] = useState(wanted ?? recall("game", ""));
  useTitle(null, callOf(tables));
  if (!catalogue) return <Awaiting fetched={fetched} />;

  const offered = catalogue.games.filter(({ name }) => GAMES.has(name));
  const game = offered.find(({ name }) => name === chosen) ?? offered[0];
  const choose = (name: string) => {
    remember("game", name);
    setChosen(name);
  };
  const [unfinished, finished] = [false, true].map((over) => tables.filter((table) => isFinished(table) === over));
  const [waiting, resting] = [true, false].map((waits) => groups.filter(({ awaits_you }) => awaits_you === waits));
  const [following, followed] = [false, true].map((over) =>
    companionGames.all().filter(({ isOver }) => Boolean(isOver) === over),
  );
  return (
    <main class="front">
      <header>
        <img src="web/icon.svg" alt="" width={44} height={44} />
        <h1>Spieltisch</h1>
        {deviceToken() && <IconButton name="me" label={t("me")} press={() => location.assign("#/me")} />}
        <SettingsButton />
      </header>
      <Forgetfulness />
      <Caveat />
      {unfinished.length + waiting.length + following.length > 0 && (
        <section class="unfinished">
          <h2>{t("front.continue")}</h2>
          <CompanionGameList of={following} />
          {waiting.length > 0 && <GroupList groups={waiting} />}
          {unfinished.length > 0 && <TableList tables={unfinished} serverAhead={serverAhead} changed={changed} />}
          <Alarm>{renewal.isLate && !unfinished.every(({ id }) => isOnDevice(id)) && t("list.stale")}</Alarm>
        </section>
      )}
      <section>
        <h2 id="new-game">{t("front.new")}</h2>
        <div class="tiles" role="radiogroup" aria-labelledby="new-game">
          {offered.map(({ name }) => (
            <Tile key={name} name={name} isChosen={name === game.name} choose={() => choose(name)} />
          ))}
        </div>
        <NewTableForm key={game.name} offered={game} bots={catalogue.bots} />
      </section>
      <section>
        <h2>{t("companion")}</h2>
        <p class="soft">{t("companion.blurb")}</p>
        <div class="buttons">
          <a class="button" href={`#/companion/${game.name}`}>
            {t("companion.open", { game: t(`${game.name}.title`) })}
          </a>
        </div>
      </section>
      {resting.length > 0 && (
        <section class="groups">
          <h2>{t("list.groups")}</h2>
          <GroupList groups={resting} />
        </section>
      )}
      <section class="finished">
        <h2>{t("front.replays")}</h2>
        {finished.length > 0 && <TableList tables={finished} serverAhead={serverAhead} changed={changed} />}
        <CompanionGameList of={followed} />
        <RecordOpener game={game.name} />
      </section>
      {isStatic && <OnlinePlay />}
      <OfflinePanel />
      <footer class="soft">
        <Sentences of={[...offered.map(({ name }) => t(`${name}.credit`)), t("front.unofficial")]} />
        <a href={engineFile("licenses")}>{t("offline.licenses")}</a>
      </footer>
    </main>
  );
}

async function renewCatalogue(): Promise<Catalogue> {
  const catalogue = await api.catalogue();
  remember("catalogue", catalogue);
  return catalogue;
}
