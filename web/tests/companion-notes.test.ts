import assert from "node:assert/strict";
import * as notes from "../features/records/companion-notes.ts";

const GAME = { entries: [["play 2"], ["play 4"], ["play 6"], ["play 9"]], keys: ["10"] };
const changing = (place: number, typed: string[]) =>
  notes.withKeys(notes.withCorrection(GAME, { place, entries: 1 }), typed);

Deno.test("keys beyond a correction go on with the game, after those that were collected before it", () => {
  const { entries, keys, correction } = notes.withReading(changing(1, ["joker", "3", "11"]), ["joker 3"], 2);
  assert.deepEqual(
    [entries.flat(), keys, correction],
    [["play 2", "joker 3", "play 6", "play 9"], ["10", "11"], undefined],
  );
});

Deno.test("undo takes back a whole correction only if no key came after it", () => {
  const undone = (typed: string[]) => notes.undone(notes.withReading(changing(1, typed), ["play 3"], 1));
  assert.deepEqual([undone(["3"]).entries[1], undone(["3"]).keys], [["play 4"], ["10"]]);
  assert.deepEqual([undone(["3", "11"]).entries[1], undone(["3", "11"]).keys], [["play 3"], ["10"]]);
});

Deno.test("a key that makes no step leaves the correction open", () => {
  const { entries, correction } = notes.withReading(changing(1, ["thrown", "move red"]), [], 1);
  assert.deepEqual([entries, correction?.typed], [GAME.entries, ["move red"]]);
});

Deno.test("a correction keeps its keys and its entry while an earlier entry is mended", () => {
  const inserting = notes.withKeys(notes.withCorrection(changing(3, ["8"]), { place: 1, entries: 0 }), ["3", "11"]);
  const inserted = notes.withReading(inserting, ["play 3"], 1);
  const removed = notes.without(changing(3, ["8", "11"]), { place: 1, entries: 1 });
  for (const { entries, correction } of [inserted, removed])
    assert.deepEqual([entries[correction?.place ?? -1], correction?.typed], [["play 9"], ["8", "11"]]);
});

Deno.test("giving up a correction drops only its own keys", () => {
  const { entries, keys, correction } = notes.withoutCorrection(changing(1, ["1", "11"]), 1);
  assert.deepEqual([entries, keys, correction], [GAME.entries, ["10", "11"], undefined]);
});
