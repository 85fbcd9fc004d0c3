import assert from "node:assert/strict";
import { betterOf, standingOf } from "../features/challenge/standing.ts";

const better = (one: number[], other: number[]) => betterOf(standingOf(one, 1), standingOf(other, 1));

Deno.test("equal points share a place, and a lost game has a negative lead", () => {
  assert.deepEqual(standingOf([9, 9, 4], 1), { place: 1, points: 9, lead: 0 });
  assert.deepEqual(standingOf([9, 4, 9, 4], 1), { place: 3, points: 4, lead: -5 });
});

Deno.test("the place decides between two games, then the points, then the lead", () => {
  assert.deepEqual(better([2, 5, 1], [14, 12, 1]), { side: 0, by: "place" });
  assert.deepEqual(better([0, 5, 0], [7, 8, 7]), { side: 1, by: "points" });
  assert.deepEqual(better([2, 3, 0], [3, 3, 0]), { side: 0, by: "lead" });
  assert.equal(better([2, 3, 0], [1, 3, 2]), null);
});
