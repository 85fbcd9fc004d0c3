/** One game's puzzles: the next one, the grades, the person's own, and the themes. */

import "./overview.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { journalChanges, journalTrouble } from "../../features/journal/database.ts";
import { ownPuzzles } from "../../features/puzzles/own.ts";
import { progressIn } from "../../features/puzzles/progress.ts";
import { GRADES, type Shipped, shippedPuzzles } from "../../features/puzzles/shipped.ts";
import { countSolved, type Notes, nextOpen } from "../../features/puzzles/standing.ts";
import { latestGames } from "../../features/puzzles/use-search.ts";
import { GameTabs } from "../../features/set-up/game-tabs.tsx";
import { GAMES } from "../../games/index.ts";
import { Alarm } from "../../shared/controls.tsx";
import { useFetched, useTitle } from "../../shared/hooks.ts";
import { showAddress } from "../../shared/route.ts";
import { ScreenHeader } from "../../shared/screen-header.tsx";
import { t } from "../../shared/texts.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import type { GamePage } from "../../table/game.ts";
import { addressOf } from "./addresses.ts";
import { OwnPuzzles } from "./own-puzzles.tsx";
import { Series } from "./series.tsx";
import { Themes } from "./themes.tsx";

/** `missing` is the kind of puzzle that the address asked for in vain. */
export function Overview({ game, missing }: { game: GamePage; missing?: "own" | "shipped" }) {
  const [chosen, choose] = useState<string | null>(null);
  const name = chosen ?? game.name;
  const wanting = chosen ? undefined : missing;
  useTitle(name);
  useLayoutEffect(() => {
    if (!wanting) showAddress(`#/puzzles/${name}`);
  }, [chosen]);
  return (
    <main class="front wide puzzles">
      <ScreenHeader title={t("puzzles.title")} />
      <Alarm>{wanting && t(`puzzles.missing.${wanting}`)}</Alarm>
      <GameTabs label={t("puzzles.games")} games={[...GAMES.keys()]} chosen={name} choose={choose} />
      <PuzzlesOf key={name} game={name} />
    </main>
  );
}

function PuzzlesOf({ game }: { game: string }) {
  const shipped = useFetched(() => shippedPuzzles(game));
  const journal = useFetched(
    () => Promise.all([progressIn(game), ownPuzzles(game), latestGames(game)]),
    journalChanges.value,
  );
  if (!shipped.value || !journal.value)
    return (
      <p class="awaiting" role="status">
        {delayInWords(shipped) ?? t("loading")}
      </p>
    );
  const [notes, own, latest] = journal.value;
  return (
    <>
      <div class="columns">
        <Onward puzzles={shipped.value} notes={notes} />
        <OwnPuzzles puzzles={own} latest={latest} notes={notes} />
      </div>
      <Themes game={game} puzzles={shipped.value} notes={notes} />
    </>
  );
}

function Onward({ puzzles, notes }: { puzzles: Shipped[]; notes: Notes }) {
  const next = nextOpen(puzzles, notes);
  const isAllSolved = countSolved(puzzles, notes) === puzzles.length;
  return (
    <section class="new-table">
      <p>{t(next ? "puzzles.about" : isAllSolved ? "puzzles.allSolved" : "puzzles.allTried")}</p>
      {next && (
        <div class="buttons begin">
          <a class="button primary" href={addressOf(next)} data-key="next-puzzle">
            {t(notes.size ? "puzzles.next" : "puzzles.first")}
          </a>
        </div>
      )}
      <div class="grades">
        {GRADES.map((grade) => (
          <Series key={grade} kind="grade" puzzles={puzzles.filter((each) => each.grade === grade)} notes={notes}>
            <strong>{t(`puzzles.grade.${grade}`)}</strong>
          </Series>
        ))}
      </div>
      {journalTrouble.value && <p class="soft">{t("puzzles.notKept")}</p>}
    </section>
  );
}
