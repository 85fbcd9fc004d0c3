/** The shipped puzzles by theme. */

import type { ComponentChildren } from "preact";
import { GRADES, type Shipped } from "../../features/puzzles/shipped.ts";
import type { Notes } from "../../features/puzzles/standing.ts";
import { t } from "../../shared/texts.ts";
import { addressOf } from "./addresses.ts";
import { PuzzleLink, Series } from "./series.tsx";

/** Each game has a picture for each of its themes, in the order in which they are listed. */
const PICTURES = import.meta.glob<Record<string, ComponentChildren>>("../../games/*/puzzle-themes.tsx", {
  eager: true,
  import: "PICTURES",
});

interface ThemesProps {
  game: string;
  puzzles: Shipped[];
  notes: Notes;
}

export function Themes({ game, puzzles, notes }: ThemesProps) {
  const themes = Object.entries(PICTURES[`../../games/${game}/puzzle-themes.tsx`] ?? {})
    .map(([theme, picture]) => ({ theme, picture, own: puzzles.filter((each) => each.theme === theme) }))
    .filter(({ own }) => own.length > 0);
  return (
    <section>
      <h2>{t("puzzles.themes")}</h2>
      <div class="themes">
        {themes.map(({ theme, picture, own }) => (
          <div key={theme} class="theme">
            <Series kind="theme" puzzles={own} notes={notes}>
              <span class={`theme-art ${game}`}>{picture}</span>
              <h3>{t(`${game}.theme.${theme}`)}</h3>
              <span class="soft">{t(`${game}.theme.${theme}.about`)}</span>
            </Series>
            <details class="fold">
              <summary data-key={`choose-${theme}`}>{t("puzzles.choose")}</summary>
              {GRADES.map((grade) => (
                <Graded key={grade} grade={grade} puzzles={own.filter((each) => each.grade === grade)} notes={notes} />
              ))}
            </details>
          </div>
        ))}
      </div>
    </section>
  );
}

function Graded({ grade, puzzles, notes }: Omit<ThemesProps, "game"> & { grade: number }) {
  if (!puzzles.length) return null;
  return (
    <>
      <h4>{t(`puzzles.grade.${grade}`)}</h4>
      <div class="puzzle-links">
        {puzzles.map((each) => (
          <PuzzleLink key={each.key} href={addressOf(each, "theme")} number={each.number} note={notes.get(each.key)} />
        ))}
      </div>
    </>
  );
}
