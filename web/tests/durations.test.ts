import assert from "node:assert/strict";
import { inUnits } from "../shared/durations.ts";

const LENGTHS: Record<string, number> = { day: 86_400, hour: 3600, minute: 60, second: 1 };

Deno.test("a length of time is given in at most two units", () => {
  const examples = [3 * 3600 + 35 * 60 + 59, 3 * 86_400, 3 * 86_400 - 1, 90, 59.9, 0.4, -5];
  assert.deepEqual(
    examples.map((seconds) => inUnits(seconds).flat().join(" ")),
    ["hour 3 minute 35", "day 3", "day 2 hour 23", "minute 1 second 30", "second 59", "second 0", "second 0"],
  );
});

Deno.test("it is never more than the time itself, and never much less", () => {
  for (let seconds = 30; seconds < 30 * 86_400; seconds *= 1.003) {
    const told = inUnits(seconds).reduce((sum, [unit, count]) => sum + count * LENGTHS[unit], 0);
    assert.ok(told <= seconds && told > 0.95 * seconds, `${seconds} s is told as ${told} s`);
  }
});
