/** How the share of good choices has moved: the later half of some games against the earlier half. */

import { goodShare, type Quality } from "../journal/played.ts";

const FEWEST_IN_A_HALF = 4;
/** In standard errors. It is above 2 because so few games give only a rough standard error. */
const CLEAR = 2.5;

export interface Stretch {
  games: number;
  share: number;
}

export interface Trend {
  earlier: Stretch;
  later: Stretch;
  verdict: "better" | "worse" | "unclear";
}

/** The oldest game comes first, and each has at least one choice. A few games have no trend. */
export function trendOf(games: Quality[]): Trend | null {
  const middle = Math.floor(games.length / 2);
  if (middle < FEWEST_IN_A_HALF) return null;
  const halves = [games.slice(0, middle), games.slice(middle)];
  const [earlier, later] = halves.map((half) => ({ games: half.length, share: goodShare(...half) ?? 0 }));
  const gain = later.share - earlier.share;
  const isClear = Math.abs(gain) > CLEAR * Math.hypot(...halves.map(standardError));
  return { earlier, later, verdict: !isClear ? "unclear" : gain > 0 ? "better" : "worse" };
}

/** A game counts as one case, since a hard game brings several mistakes at once. */
function standardError(games: Quality[]): number {
  const mistakeRate = 1 - (goodShare(...games) ?? 0);
  const spread = Math.hypot(...games.map(({ choices, mistakes }) => mistakes - mistakeRate * choices));
  const allChoices = games.reduce((sum, { choices }) => sum + choices, 0);
  return (spread * Math.sqrt(games.length / (games.length - 1))) / allChoices;
}
