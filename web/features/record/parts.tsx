/** What other screens show of the record. A first visit downloads only this file. */

import { useFetched } from "../../shared/hooks.ts";
import { laterPart } from "../../shared/later.tsx";
import { t } from "../../shared/texts.ts";
import { journalChanges } from "../journal/database.ts";
import { newestGames } from "../journal/games.ts";

export const NextOpponent = laterPart(async () => (await import("./next-opponent.tsx")).NextOpponent);

const LoadedLine = laterPart(async () => (await import("./ladder-line.tsx")).LadderLine);

export function LadderLine({ game }: { game: string }) {
  const { value: newest } = useFetched(() => newestGames({ limit: 1 }), journalChanges.value);
  return newest?.length ? <LoadedLine game={game} /> : null;
}

export function AllGamesLink() {
  return (
    <div class="buttons">
      <a class="button" data-key="all-games" href="#/record/games">
        {t("yours.games")}
      </a>
    </div>
  );
}
