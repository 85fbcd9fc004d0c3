import assert from "node:assert/strict";
import { lookLevel, medalFor } from "../screens/daily/places.ts";

const result = (...scores: number[]) => ({
  scores,
  winners: scores.flatMap((score, seat) => (score === Math.max(...scores) ? [seat] : [])),
});

Deno.test("a medal goes to the first three places, but not to the last", () => {
  const results = [result(3, 3, 3, 3), result(2, 3, 1, 0), result(1, 7, 0, 8), result(0, 7, 0, 8), result(0, 7, 1, 8)];
  assert.deepEqual(results.map(medalFor), ["🥇", "🥈", "🥉", undefined, undefined]);
});

Deno.test("two results look level if only the gap to the best opponent differs", () => {
  const others = [result(2, 5, 0), result(1, 8, 0), result(2, 8, 3)];
  assert.deepEqual(
    others.map((other) => lookLevel(result(2, 8, 0), other)),
    [true, false, false],
  );
});
