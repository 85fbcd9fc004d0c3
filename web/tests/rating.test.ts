import assert from "node:assert/strict";
import { comparedWith, firstRating, ratingAfter } from "../features/record/rating.ts";
import { trendOf } from "../features/record/trend.ts";
import { range } from "../shared/lists.ts";
import { after, careers, MEASURED, mean, seededRandom } from "./rating-simulation.ts";

const CASUAL_BOTS = ["casual", "casual", "casual"];

for (const { game, anchors, matches } of MEASURED) {
  const { levels } = anchors;
  const span = levels.strong - levels.random;

  Deno.test(`${game}: whoever plays like a bot settles near its rating, at any table, within the margin`, () => {
    assert.ok(matches.length >= 8);
    for (const match of matches) {
      const [truth, label] = [levels[match.level], JSON.stringify(match)];
      const all = careers(anchors, match, 50, 200);
      const { rating, covered, largestStep } = after(200, all, truth);
      // The anchors were not fitted to the rules of the box, under which the bots are closer together.
      assert.ok(Math.abs(rating - truth) < (match.box ? 40 : 20), `${rating} for ${label}`);
      assert.ok(covered >= (match.box ? 0.6 : 0.8), `${covered} for ${label}`);
      assert.ok(largestStep < span / 30, `${largestStep} for ${label}`);
    }
  });

  Deno.test(`${game}: a first win does not make a master, and is not told from any level`, () => {
    const rating = ratingAfter(firstRating(anchors), anchors, CASUAL_BOTS, [3, 2, 1, 0]);
    assert.ok(levels.casual + 20 < rating.mu && rating.mu <= levels.skilled);
    assert.equal(comparedWith(rating, anchors, ["casual", "skilled", "strong"]).alike.length, 3);
  });

  Deno.test(`${game}: equal scores count as a draw, also at 0 points`, () => {
    const rated = (scores: number[]) => ratingAfter(firstRating(anchors), anchors, CASUAL_BOTS, scores).mu;
    assert.equal(rated([0, 0, 0, 0]), levels.casual);
    assert.equal(rated([0, 3, 0, 0]), rated([1, 3, 1, 1]));
  });
}

Deno.test("a trend is called clear for a real change, and seldom for chance", () => {
  const random = seededRandom(7);
  const gameAt = (rate: number) => {
    const [choices, difficulty] = [10 + Math.floor(30 * random()), 0.5 + random()];
    return { choices, mistakes: range(choices).filter(() => random() < rate * difficulty).length, cost: 0 };
  };
  const shareCalled = (verdict: string, half: number, earlier: number, later: number) =>
    mean(
      range(400).map(() => {
        const games = range(2 * half).map((game) => gameAt(game < half ? earlier : later));
        return Number(trendOf(games)?.verdict === verdict);
      }),
    );
  for (const half of [4, 20]) assert.ok(shareCalled("unclear", half, 0.15, 0.15) > 0.92);
  assert.ok(shareCalled("better", 20, 0.2, 0.08) > 0.9);
  assert.ok(shareCalled("worse", 20, 0.08, 0.2) > 0.9);
  assert.equal(trendOf(range(7).map(() => gameAt(0.1))), null);
});
