/** One game's puzzles: the next one, the grades, the person's own, and the themes. */

import "../../features/set-up/tile.css";
import "./overview.css";
import { useLayoutEffect } from "preact/hooks";
import { journalChanges, journalTrouble } from "../../features/journal/database.ts";
import { ownPuzzles } from "../../features/puzzles/own.ts";
import { progressIn } from "../../features/puzzles/progress.ts";
import { GRADES, type Shipped, shippedPuzzles } from "../../features/puzzles/shipped.ts";
import { countSolved, type Notes, nextOpen } from "../../features/puzzles/standing.ts";
import { latestGames } from "../../features/puzzles/use-search.ts";
import { GameArt } from "../../features/set-up/game-art.tsx";
import { GAMES } from "../../games/index.ts";
import { Alarm, classes } from "../../shared/controls.tsx";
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
export function Overview({ game: { name }, missing }: { game: GamePage; missing?: "own" | "shipped" }) {
  const shipped = useFetched(() => shippedPuzzles(name));
  const journal = useFetched(
    () => Promise.all([progressIn(name), ownPuzzles(name), latestGames(name)]),
    journalChanges.value,
  );
  const [notes, own, latest] = journal.value ?? [];
  useTitle(name);
  useLayoutEffect(() => {
    if (!missing) showAddress(`#/puzzles/${name}`);
  }, []);
  return (
    <main class="front wide puzzles">
      <ScreenHeader title={t("puzzles.title")} />
      <Alarm>{missing && t(`puzzles.missing.${missing}`)}</Alarm>
      <nav class="games" aria-label={t("puzzles.games")}>
        {[...GAMES.keys()].map((each) => (
          <GameLink key={each} game={each} isChosen={each === name} />
        ))}
      </nav>
      {shipped.value && notes && own && latest ? (
        <>
          <div class="columns">
            <Onward puzzles={shipped.value} notes={notes} />
            <OwnPuzzles puzzles={own} latest={latest} notes={notes} />
          </div>
          <Themes game={name} puzzles={shipped.value} notes={notes} />
        </>
      ) : (
        <p class="awaiting" role="status">
          {delayInWords(shipped) ?? t("loading")}
        </p>
      )}
    </main>
  );
}

function GameLink({ game, isChosen }: { game: string; isChosen: boolean }) {
  return (
    <a
      class={classes("tile", { current: isChosen })}
      href={`#/puzzles/${game}`}
      aria-current={isChosen && "page"}
      data-key={game}
    >
      <GameArt game={game} />
      <span class="lettering">
        <strong>{t(`${game}.title`)}</strong>
      </span>
    </a>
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
