/** Your record: one game's rating, ladder and choices, the latest games, and the file that holds them all. */

import "./record.css";
import { useState } from "preact/hooks";
import { journalChanges } from "../../features/journal/database.ts";
import { newestGames } from "../../features/journal/games.ts";
import { AllGamesLink } from "../../features/record/parts.tsx";
import { allProgress } from "../../features/record/progress.ts";
import { GameTabs } from "../../features/set-up/game-tabs.tsx";
import { GAMES } from "../../games/index.ts";
import { useFetched } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { type Routed, showAddress } from "../../shared/route.ts";
import { recall } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import { Awaiting } from "../../shared/trouble.tsx";
import { AllGames } from "./all-games.tsx";
import { ChoicesCard } from "./choices-card.tsx";
import { DataCard } from "./data-card.tsx";
import { Frame } from "./frame.tsx";
import { GameList } from "./game-list.tsx";
import { LadderCard } from "./ladder-card.tsx";
import { RatingCard } from "./rating-card.tsx";

const LATEST = 4;

export function RecordScreen({ path: [wanted] }: Routed) {
  return wanted === "games" ? <AllGames /> : <Overview wanted={wanted} />;
}

function Overview({ wanted }: { wanted?: string }) {
  const fetched = useFetched(() => Promise.all([allProgress(), newestGames({ limit: LATEST })]), journalChanges.value);
  const [chosen, setChosen] = useState(wanted);
  if (!fetched.value) return <Awaiting fetched={fetched} />;
  const [all, latest] = fetched.value;
  const inGame = (name?: string) => all.find(({ game }) => game === name);
  const games = present([...GAMES.keys()].map(inGame));
  const progress = inGame(chosen) ?? inGame(latest[0]?.game) ?? inGame(recall("game", "")) ?? games[0];
  const choose = (game: string) => {
    setChosen(game);
    showAddress(`#/record/${game}`);
  };
  return (
    <Frame title={t("yours.title")}>
      <GameTabs
        label={t("yours.filter.game")}
        games={games.map(({ game }) => game)}
        chosen={progress.game}
        choose={choose}
      />
      <div key={progress.game} class="record-cards">
        <RatingCard progress={progress} />
        <LadderCard progress={progress} />
        {progress.standing.unaided.length > 0 && <ChoicesCard progress={progress} />}
      </div>
      {latest.length > 0 && (
        <section>
          <h2>{t("yours.latest")}</h2>
          <GameList games={latest} />
          <AllGamesLink />
        </section>
      )}
      <DataCard />
    </Frame>
  );
}
