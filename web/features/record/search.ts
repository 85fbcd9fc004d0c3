/** Which past games a person is looking for. */

import type { Played } from "../journal/played.ts";
import { resultOf } from "./standing.ts";

export const KINDS = ["all", "won", "lost", "daily", "rated", "unrated"] as const;

/** An empty text asks for nothing. */
export interface Search {
  /** Parts of names or levels, each of which somebody at the table must have. */
  names: string;
  game: string;
  kind: (typeof KINDS)[number];
  /** The last day, such as "2027-01-31". */
  until: string;
}

export const EVERYTHING: Search = { names: "", game: "", kind: "all", until: "" };

interface Knowledge {
  isRated(played: Played): boolean;
  levelInWords(level: string): string;
}

/** The day is left to `endOf`, since the journal can go straight to a time. */
export function matcherFor({ names, game, kind }: Search, { isRated, levelInWords }: Knowledge) {
  const wanted = plain(names)
    .split(/[\s,]+/)
    .filter(Boolean);
  const isOfKind: Record<Search["kind"], (played: Played) => unknown> = {
    all: () => true,
    won: (played) => resultOf(played) === "won" || resultOf(played) === "shared",
    lost: (played) => resultOf(played) === "lost",
    daily: ({ daily }) => daily,
    rated: isRated,
    unrated: (played) => !isRated(played),
  };
  const hasNames = ({ seats }: Played) => {
    const table = plain(seats.map(({ name, bot }) => (bot ? `${name} ${levelInWords(bot)}` : name)).join(" "));
    return wanted.every((word) => table.includes(word));
  };
  return (played: Played) =>
    Boolean((!game || played.game === game) && isOfKind[kind](played) && (!wanted.length || hasNames(played)));
}

/** Midnight after that day, where the person is. */
export function endOf(day: string): number | undefined {
  return new Date(`${day}T24:00`).getTime() || undefined;
}

/** "zoe" finds Zoë, and "strauss" finds Strauß. */
function plain(words: string): string {
  return words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().toUpperCase();
}
