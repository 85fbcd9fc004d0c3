import assert from "node:assert/strict";
import { beatOf, SHOW, TUMBLE, travelTime } from "../games/uitbrekers/beats.ts";

type Event = Parameters<typeof beatOf>[0];

const roll: Event = { type: "roll", seat: 0, step: "roll red 6", die: "red", pips: 6 };
const move: Event = { type: "move", seat: 0, step: "move red", disc: "red", from: 0, to: 12, covers: null };
const back: Event = { ...move, type: "back", from: 12, to: 0 };
const boarding: Event = { type: "board", disc: "red", boat: 1 };

Deno.test("the longest possible wait for three other players is at most eight seconds", () => {
  const turn = [roll, move, move, move, back];
  // After the second convict has boarded, a turn has fewer dice. So only the last turn can have all of these.
  const longest = [move, ...turn, roll, move, move, boarding, back, roll, boarding, boarding, boarding, back];
  assert.ok(longest.reduce((sum, event) => sum + beatOf(event).rest, 0) <= 8000);
});

Deno.test("each thing has been seen before the next begins", () => {
  assert.ok(travelTime(12) < beatOf(move).rest);
  assert.ok(TUMBLE + 250 < beatOf(roll).rest);
  const times = SHOW.boats.flatMap(({ sails, turns, scores }) => [sails, turns, scores]);
  const all = [SHOW.begins, ...times, SHOW.ends, beatOf({ type: "race_end", boats: [], by_white_die: false }).rest];
  assert.ok(all.every((time, place) => place === 0 || time > all[place - 1]));
});
