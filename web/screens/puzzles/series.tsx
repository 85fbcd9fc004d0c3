/** The links to a group of puzzles, and to each of them. Both show how far the person has got. */

import type { ComponentChildren } from "preact";
import type { Shipped } from "../../features/puzzles/shipped.ts";
import { countSolved, type Note, type Notes, nextOpen } from "../../features/puzzles/standing.ts";
import { t } from "../../shared/texts.ts";
import { addressOf, type SERIES } from "./addresses.ts";
import { Bar } from "./bar.tsx";

interface SeriesProps {
  kind: (typeof SERIES)[number];
  puzzles: Shipped[];
  notes: Notes;
  children: ComponentChildren;
}

/** It leads to the next open puzzle. Without one, it leads to a missed one, or else to the first. */
export function Series({ kind, puzzles, notes, children }: SeriesProps) {
  if (!puzzles.length) return null;
  const solved = countSolved(puzzles, notes);
  const next =
    nextOpen(puzzles, notes) ?? puzzles.find(({ key }) => notes.get(key)?.outcome === "missed") ?? puzzles[0];
  return (
    <a class="series" href={addressOf(next, kind)} data-key={`${kind}-${next[kind]}`}>
      {children}
      <span class="so-far">
        <Bar share={solved / puzzles.length} />
        <span>
          {t("puzzles.count", { solved, all: puzzles.length })} <span class="unseen">{t("puzzles.solved")}</span>
        </span>
      </span>
    </a>
  );
}

export function PuzzleLink({ href, number, note }: { href: string; number: number; note?: Note }) {
  const outcome = note?.outcome ?? "new";
  return (
    <a class={`puzzle-link ${outcome}`} href={href} aria-label={t(`puzzles.link.${outcome}`, { number })}>
      {number}
      {note && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={SIGNS[note.outcome]} />
        </svg>
      )}
    </a>
  );
}

/** A tick, and an arrow that comes round again. */
const SIGNS = { solved: "m6 12.5 4 4 8-9", missed: "M17.5 13.5a5.7 5.7 0 1 1-1-5L18 10M18 5.5V10h-4.5" };
