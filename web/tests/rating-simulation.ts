/**
 * Rates players who finish as a bot did in real games, which benchmarks/bots/finishes.py has counted.
 * Run by itself, it prints the figures for docs/research/puzzles-and-ratings.md.
 */

import helpMatches from "../../benchmarks/bots/finishes/help.json" with { type: "json" };
import raceMatches from "../../benchmarks/bots/finishes/uitbrekers.json" with { type: "json" };
import { type Anchors, firstRating, marginOf, type Rating, ratingAfter } from "../features/record/rating.ts";
import helpAnchors from "../games/help/anchors.json" with { type: "json" };
import raceAnchors from "../games/uitbrekers/anchors.json" with { type: "json" };
import { range } from "../shared/lists.ts";

export interface Match {
  level: string;
  against: string;
  players: number;
  box: boolean;
  finishes: Record<string, number | undefined>;
}

export const MEASURED: { game: string; anchors: Anchors; matches: Match[] }[] = [
  { game: "help", anchors: helpAnchors, matches: helpMatches },
  { game: "uitbrekers", anchors: raceAnchors, matches: raceMatches },
];

/** Park and Miller's generator. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const mean = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** For each simulated player, the rating before the first game and after every game. */
export function careers(anchors: Anchors, match: Match, people: number, games: number): Rating[][] {
  const random = seededRandom(20270102);
  const opponents = Array(match.players - 1).fill(match.against);
  const finishes = Object.entries(match.finishes).flatMap(([finish, count]) => {
    const [beaten, level] = finish.split(" ").map(Number);
    return Array(count).fill([1, ...opponents.map((_, n) => (n < beaten ? 0 : n < beaten + level ? 1 : 2))]);
  });
  return range(people).map(() => {
    const ratings = [firstRating(anchors)];
    for (const game of range(games))
      ratings.push(ratingAfter(ratings[game], anchors, opponents, finishes[Math.floor(random() * finishes.length)]));
    return ratings;
  });
}

/** How the players stand after so many games, against the rating that they should have. */
export function after(games: number, all: Rating[][], truth: number) {
  const ratings = all.map((career) => career[games]);
  return {
    rating: mean(ratings.map(({ mu }) => mu)),
    margin: mean(ratings.map(marginOf)),
    covered: mean(ratings.map((rating) => Number(Math.abs(rating.mu - truth) <= marginOf(rating)))),
    largestStep: Math.max(...all.map((career) => Math.abs(career[games].mu - career[games - 1].mu))),
  };
}

if (import.meta.main)
  for (const { game, anchors, matches } of MEASURED)
    for (const match of matches) {
      const [truth, all] = [anchors.levels[match.level], careers(anchors, match, 200, 300)];
      const stages = [1, 20, 100, 300].map((games) => {
        const { rating, margin, covered, largestStep } = after(games, all, truth);
        return `${games}: ${rating.toFixed(0)} ±${margin.toFixed(0)}, ${(100 * covered).toFixed(0)}% within, step ${largestStep.toFixed(0)}`;
      });
      const table = `${match.players} players${match.box ? ", as in the box" : ""}`;
      console.log(`${game}, ${match.level} (${truth}) against ${match.against}, ${table} | ${stages.join(" | ")}`);
    }
