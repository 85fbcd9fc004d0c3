/**
 * A person's rating in one game: OpenSkill's Bradley–Terry model, with bots whose ratings never move.
 * Games are rated in the order in which they ended, so every device gets the same result.
 */

import { rate } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import { placeAmong } from "../../shared/places.ts";
import type { Options } from "../../shared/wire.ts";

/** A game's `anchors.json`, which benchmarks/bots/anchors.py writes. */
export interface Anchors {
  /** Each level's rating. */
  levels: Record<string, number>;
  /** The size of table at which the levels were measured. */
  players: number;
  /** Skill counts for more at a smaller table: by the ratio of the sizes, raised to this power. */
  exponent: number;
  /** The rules under which a game is rated: the usual ones first, then those of the box. */
  rules: Options[];
}

/** The best guess, and its standard deviation. */
export interface Rating {
  mu: number;
  sigma: number;
}

/** Elo's scale: whoever is 400 points ahead of another finishes ahead of them ten times as often as behind. */
const ELO_BETA = 400 / Math.LN10 / Math.SQRT2;
/** People get better, so each game adds this share of the first doubt. The rating then rests on about 100 games. */
const DRIFT = 1 / 50;

/** A newcomer is taken for a beginner, give or take a third of the span of the bots. */
export function firstRating({ levels }: Anchors): Rating {
  return { mu: levels.casual, sigma: (levels.strong - levels.random) / 3 };
}

/** `scores` has the person's first, and then one for each of `opponents`, which are levels. */
export function ratingAfter(before: Rating, anchors: Anchors, opponents: string[], scores: number[]): Rating {
  const bots = opponents.map((level) => [{ mu: anchors.levels[level], sigma: 0 }]);
  const [[after]] = rate([[before], ...bots], {
    model: bradleyTerryFull,
    // OpenSkill 4 takes a rank or a score of 0 for a missing one, so it gets places from 1.
    rank: scores.map((score) => placeAmong(scores, score)),
    beta: ELO_BETA * (scores.length / anchors.players) ** anchors.exponent,
    tau: DRIFT * firstRating(anchors).sigma,
    // By default OpenSkill lowers the doubt more slowly than the evidence allows, and luck keeps moving the rating.
    gamma: () => 1,
  });
  return after;
}

/** The true rating is within so many points of the guess about nine times in ten. */
export function marginOf({ sigma }: Rating): number {
  return 2 * sigma;
}

/** Sorts levels by whether the person is clearly better, clearly worse, or cannot be told from them. */
export function comparedWith(rating: Rating, anchors: Anchors, levels: string[]) {
  const lead = (level: string) => (rating.mu - anchors.levels[level]) / marginOf(rating);
  return {
    weaker: levels.filter((level) => lead(level) > 1),
    alike: levels.filter((level) => Math.abs(lead(level)) <= 1),
    stronger: levels.filter((level) => lead(level) < -1),
  };
}
