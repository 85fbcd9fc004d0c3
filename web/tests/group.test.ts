import assert from "node:assert/strict";
import { GroupLine } from "../features/group/group-line.ts";
import { resized, shuffled, withSitter } from "../features/group/plan.ts";
import type { Schemas } from "../shared/wire.ts";
import { LONGEST_LAG } from "../table/model/steady-socket.ts";
import { HandClock } from "./fakes.ts";

const [ANNA, BEN, CEM, BOT] = [{ member: "anna" }, { member: "ben" }, { member: "cem" }, { bot: "casual" }];

Deno.test("a member who takes another seat swaps with whoever had it", () => {
  assert.deepEqual(withSitter([ANNA, BOT, BEN], 1, BEN), [ANNA, BEN, BOT]);
  assert.deepEqual(withSitter([ANNA, BOT, BEN], 0, BOT), [BOT, BOT, BEN]);
});

Deno.test("bots are the first to lose a seat, and members the first to get one", () => {
  const members = ["anna", "ben", "cem"];
  assert.deepEqual(resized([BOT, ANNA, BEN, CEM], 2, members, "casual"), [ANNA, BEN]);
  assert.deepEqual(resized([ANNA, CEM], 4, members, "casual"), [ANNA, CEM, BEN, BOT]);
});

Deno.test("a shuffle gives another order whenever there is one", () => {
  for (let round = 0; round < 50; round++) assert.deepEqual(shuffled([ANNA, BOT]), [BOT, ANNA]);
  assert.deepEqual(shuffled([BOT, BOT]), [BOT, BOT]);
});

Deno.test("a group never goes back, and a socket that an answer has left behind is replaced", async () => {
  const clock = new HandClock();
  const at = (version: number) => ({ version }) as Schemas["GroupSnapshot"];
  const sockets: ((news: Schemas["GroupNews"]) => void)[] = [];
  const shown: number[] = [];
  const dial = (_: unknown, hear: (typeof sockets)[number]) => {
    sockets.push(hear);
    return { hangUp() {} };
  };
  const line = new GroupLine(dial, clock, "mine", {
    group: ({ version }) => shown.push(version),
    talk() {},
    state() {},
  });
  line.connect();
  sockets[0]({ group: at(3) });
  line.answered(at(2));
  line.answered(at(5));
  sockets[0]({ group: at(4) });
  await clock.pass(LONGEST_LAG + 1);
  assert.deepEqual([shown, sockets.length], [[3, 5], 2]);
});
