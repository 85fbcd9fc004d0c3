import assert from "node:assert/strict";
import { dayOfLuck, daysLater, isDay } from "../features/daily/days.ts";
import { compareResults, firstAttempts, keyOf } from "../features/daily/first-attempts.ts";
import { streakOn } from "../features/daily/streak.ts";
import type { Played } from "../features/journal/played.ts";

const HOUR = 60;
const [LOS_ANGELES, BERLIN, SYDNEY] = [-8 * HOUR, HOUR, 11 * HOUR];
const result = { scores: [3, 1, 0, 2], winners: [0] };
const finished = (offset = BERLIN) => ({ isOver: true, result, offset });
const [givenUp, stillOn] = [true, false].map((isOver) => ({ isOver, offset: BERLIN }));

/** The days are those of March 2027. */
function streak(today: number, tried: Record<number, { isOver: boolean; offset: number }>, offset = BERLIN) {
  const inMarch = (day: string | number) => daysLater("2027-02-28", Number(day));
  const triedOn = async (day: string) =>
    Object.entries(tried).flatMap(([date, it]) => (inMarch(date) === day ? it : []));
  return streakOn(inMarch(today), offset, triedOn);
}

Deno.test("a streak lasts through today, and ends with a day that was missed or given up", async () => {
  const three = { 0: finished(), 1: finished(), 2: finished() };
  assert.deepEqual(await Promise.all([2, 3, 4].map((today) => streak(today, three))), [3, 3, 0]);
  assert.equal(await streak(4, { ...three, 4: finished() }), 1);
  assert.equal(await streak(3, { ...three, 3: givenUp }), 3);
  assert.equal(await streak(4, { ...three, 3: givenUp, 4: finished() }), 1);
  assert.equal(await streak(1, {}), 0);
});

Deno.test("a game that is on at midnight keeps the streak for a day, and adds to it once it is finished", async () => {
  assert.equal(await streak(3, { 1: finished(), 2: stillOn }), 1);
  assert.equal(await streak(3, { 1: finished(), 2: finished() }), 2);
  assert.equal(await streak(4, { 1: finished(), 2: stillOn, 3: finished() }), 1);
});

Deno.test("a flight may skip one date", async () => {
  const before = { 1: finished(LOS_ANGELES), 2: finished(LOS_ANGELES) };
  assert.equal(await streak(4, before, SYDNEY), 2);
  assert.equal(await streak(4, before, LOS_ANGELES), 0);
  assert.equal(await streak(5, before, SYDNEY), 0);
  assert.equal(await streak(5, { ...before, 4: finished(SYDNEY) }, LOS_ANGELES), 3);
});

Deno.test("a flight may repeat a date, or go back to an earlier one", async () => {
  const before = { 1: finished(SYDNEY), 2: finished(SYDNEY), 3: finished(SYDNEY) };
  assert.deepEqual(await Promise.all([2, 3, 4, 5].map((today) => streak(today, before, LOS_ANGELES))), [3, 3, 3, 0]);
});

Deno.test("daylight saving neither breaks a streak nor excuses a day", async () => {
  assert.equal(await streak(29, { 27: finished(), 28: finished(2 * HOUR), 29: finished(2 * HOUR) }, 2 * HOUR), 3);
  assert.equal(await streak(29, { 27: finished(), 29: finished(2 * HOUR) }, 2 * HOUR), 1);
});

Deno.test("a game played while the clock was years ahead does not count today", async () => {
  assert.equal(await streak(2, { 1: finished(), 999: finished() }), 1);
});

const DAY = "2027-03-01";
const note = (table: string, began: number) =>
  [keyOf(DAY, "help", table), { began, offset: 0, isOver: false }] as const;
const game = (id: string, opened_at: number, ending: Played["ending"] = null) =>
  ({ id, game: "help", daily: DAY, opened_at, ending, ...result }) as Played;
const listed = (id: string, began: number, is_over = false) => ({
  ...{ id, game: "help", daily: DAY, is_over, ending: null, ...result },
  opened_at: new Date(began).toISOString(),
});
const counting = (...known: Parameters<typeof firstAttempts>) =>
  firstAttempts(...known).map(({ table, isOver, result }) => [table, isOver, Boolean(result)]);

Deno.test("the attempt that was begun first counts, whatever has become of it", () => {
  assert.deepEqual(counting(new Map(), [game("b", 2), game("a", 1)], []), [["a", true, true]]);
  assert.deepEqual(counting(new Map(), [game("b", 2), game("a", 1, "abandoned")], []), [["a", true, false]]);
  assert.deepEqual(counting(new Map([note("a", 1)]), [game("b", 2)], []), [["a", false, false]]);
  assert.deepEqual(counting(new Map([note("a", 9)]), [game("b", 2)], [listed("a", 1)]), [["a", false, false]]);
});

Deno.test("a table that is only in the server's list counts if there is no other", () => {
  assert.deepEqual(counting(new Map(), [], [listed("a", 1)]), [["a", false, false]]);
  assert.deepEqual(counting(new Map(), [game("b", 2)], [listed("a", 1)]), [["b", true, true]]);
  assert.deepEqual(counting(new Map([note("copy", 9)]), [game("b", 2)], [listed("copy", 1, true)]), [
    ["b", true, true],
  ]);
});

Deno.test("results are ordered by place, points and lead", () => {
  const bestFirst = [
    [9, 5, 1],
    [9, 8, 1],
    [7, 1, 1],
    [10, 11, 1],
    [10, 14, 1],
    [2, 3, 3],
  ];
  const sorted = [...bestFirst]
    .reverse()
    .map((scores) => ({ scores, winners: [] }))
    .sort(compareResults);
  assert.deepEqual(
    sorted.map(({ scores }) => scores),
    bestFirst,
  );
});

Deno.test("only a real date is a day", () => {
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-13-01", "2027-1-1", ""].filter(isDay), ["2028-02-29"]);
  assert.deepEqual(["daily-2027-01-31-ab", "daily-2027-01-32-ab", "ab"].map(dayOfLuck), ["2027-01-31", null, null]);
});
