import assert from "node:assert/strict";
import { isNote, type Note, nextOpen } from "../features/puzzles/standing.ts";

const at = (day: number, hour: number) => new Date(2027, 2, day, hour).getTime();
const PUZZLES = ["a", "b", "c", "d"].map((key) => ({ key }));
const NOTES = new Map<string, Note>([
  ["a", { outcome: "solved", at: at(1, 9) }],
  ["b", { outcome: "missed", at: at(1, 9) }],
]);
const next = (after: string | undefined, now: number, notes = NOTES) => nextOpen(PUZZLES, notes, after, now)?.key;

Deno.test("a solved puzzle rests for good, and a missed one until the next day", () => {
  assert.equal(next(undefined, at(1, 23)), "c");
  assert.equal(next(undefined, at(2, 0)), "b");
});

Deno.test("the next puzzle is a later one, then a skipped one, and never the same again", () => {
  assert.equal(next("c", at(2, 9)), "d");
  assert.equal(next("d", at(1, 9)), "c");
  assert.equal(next("d", at(1, 9), new Map([...NOTES, ["c", { outcome: "solved", at: 0 }]])), undefined);
});

Deno.test("whatever else a file holds is no note", () => {
  assert.ok(isNote(NOTES.get("a")));
  for (const value of ["solved", 1, [], { outcome: "won", at: 0 }, { outcome: "solved", at: "today" }])
    assert.ok(!isNote(value));
});
