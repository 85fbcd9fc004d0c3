/**
 * `#/puzzles/GAME` is the overview, and `#/puzzles/GAME/ID` a shipped puzzle. With `/theme` or `/grade` after that, the
 * next puzzle has the same theme or grade. `#/puzzles/GAME/own/TABLE/STEPS` is a costly choice of the person's own.
 */

import "./puzzles.css";
import { findOwn, OWN, ownPuzzles } from "../../features/puzzles/own.ts";
import { progressIn } from "../../features/puzzles/progress.ts";
import type { Puzzle } from "../../features/puzzles/puzzle.ts";
import { asPuzzle, shippedPuzzles } from "../../features/puzzles/shipped.ts";
import { nextOpen } from "../../features/puzzles/standing.ts";
import { GAMES } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { useFetched } from "../../shared/hooks.ts";
import type { Routed } from "../../shared/route.ts";
import { recall } from "../../shared/storage.ts";
import { Awaiting } from "../../shared/trouble.tsx";
import type { GamePage } from "../../table/game.ts";
import { addressOf, SERIES } from "./addresses.ts";
import { Overview } from "./overview.tsx";
import { Solving } from "./solving.tsx";
import { ownWording, shippedWording, type Wording } from "./wording.ts";

export function PuzzlesScreen({ path: [name, ...rest] }: Routed) {
  const [first] = GAMES.values();
  const game = GAMES.get(name) ?? GAMES.get(recall("game", "")) ?? first;
  return GAMES.has(name) && rest[0] ? <OnePuzzle game={game} path={rest} /> : <Overview game={game} />;
}

interface Found {
  puzzle: Puzzle;
  /** It is worded anew when the language changes. */
  word: () => Wording;
  /** The puzzles among which the next is chosen. */
  series: { key: string }[];
  kind?: string;
}

function OnePuzzle({ game, path }: Routed & { game: GamePage }) {
  const fetched = useFetched(async () => {
    const [found, notes] = await Promise.all([(path[0] === OWN ? own : shipped)(game, path), progressIn(game.name)]);
    if (!found) return null;
    const { record, seat } = found.puzzle;
    const { views, legal } = await api.position(record, record.steps.length, [seat]);
    return { ...found, notes, opening: { view: views[0], legal } };
  });
  if (fetched.value === undefined) return <Awaiting fetched={fetched} />;
  if (fetched.value === null) return <Overview game={game} missing={path[0] === OWN ? "own" : "shipped"} />;
  const { puzzle, word, series, kind, notes, opening } = fetched.value;
  const next = nextOpen(series, notes, puzzle.key);
  const wasSolved = notes.get(puzzle.key)?.outcome === "solved";
  return (
    <Solving {...{ game, puzzle, opening, wasSolved }} wording={word()} next={next ? addressOf(next, kind) : null} />
  );
}

async function shipped(game: GamePage, [id, wanted]: string[]): Promise<Found | undefined> {
  const all = await shippedPuzzles(game.name);
  const mined = all.find((each) => each.id === id);
  if (!mined) return undefined;
  const kind = SERIES.find((each) => each === wanted);
  const series = kind ? all.filter((each) => each[kind] === mined[kind]) : all;
  return { puzzle: asPuzzle(game.name, mined), word: () => shippedWording(game, mined), series, kind };
}

async function own(game: GamePage, path: string[]): Promise<Found | undefined> {
  const [found, series] = await Promise.all([
    findOwn(path[1] ?? "", [game.name, ...path].join("/")),
    ownPuzzles(game.name),
  ]);
  return found && { puzzle: found.puzzle, word: () => ownWording(game, found.own), series };
}
