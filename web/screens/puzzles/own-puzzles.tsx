/** The person's own costly choices, under the games that they came from. */

import type { Played } from "../../features/journal/played.ts";
import type { Own } from "../../features/puzzles/own.ts";
import { isOpen, type Notes } from "../../features/puzzles/standing.ts";
import { useSearch } from "../../features/puzzles/use-search.ts";
import { Faces } from "../../features/set-up/faces.tsx";
import { Button, classes } from "../../shared/controls.tsx";
import { dated, t } from "../../shared/texts.ts";
import { addressOf } from "./addresses.ts";
import { PuzzleLink } from "./series.tsx";
import { against } from "./wording.ts";

const GAMES_IN_SIGHT = 2;

export function OwnPuzzles({ puzzles, latest, notes }: { puzzles: Own[]; latest: Played[]; notes: Notes }) {
  const open = puzzles.filter(({ key }) => isOpen(notes.get(key)));
  const search = useSearch(latest, open.length > 0);
  const gamesOf = (some: Own[]) => [...new Set(some.map(({ played }) => played))];
  const inSight = gamesOf(open).slice(0, GAMES_IN_SIGHT);
  const folded = gamesOf(puzzles).filter((played) => !inSight.includes(played));
  const list = (games: Played[]) => (
    <ul class="own-games">
      {games.map((played) => (
        <FromGame
          key={played.id}
          played={played}
          puzzles={puzzles.filter((own) => own.played === played)}
          notes={notes}
        />
      ))}
    </ul>
  );
  const state = search.isBusy
    ? "searching"
    : open.length
      ? "about"
      : puzzles.length
        ? "done"
        : latest.length
          ? "clean"
          : "none";
  return (
    <section class="new-table own-puzzles">
      <h2>{t("puzzles.own")}</h2>
      <p class={classes("soft", { searching: search.isBusy })} role="status">
        {search.trouble ?? t(`puzzles.own.${state}`)}
      </p>
      {inSight.length > 0 && list(inSight)}
      {folded.length > 0 && (
        <details class="fold">
          <summary data-key="other-games">{t("puzzles.own.other")}</summary>
          {list(folded)}
        </details>
      )}
      {search.goFurther && (
        <div class="buttons begin lesser">
          <Button name="search" label={t("puzzles.own.search")} press={search.goFurther} />
        </div>
      )}
    </section>
  );
}

function FromGame({ played, puzzles, notes }: { played: Played; puzzles: Own[]; notes: Notes }) {
  return (
    <li>
      <Faces of={played.seats} without={played.own[0]} />
      <span class="words">
        <strong>{against(played)}</strong>
        <span class="soft">{dated(played.finished_at)}</span>
      </span>
      <div class="puzzle-links">
        {puzzles.map((own, place) => (
          <PuzzleLink key={own.key} href={addressOf(own)} number={place + 1} note={notes.get(own.key)} />
        ))}
      </div>
    </li>
  );
}
