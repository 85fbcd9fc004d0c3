import assert from "node:assert/strict";
import {
  GLIMPSE,
  READING_TIME,
  SHORT_READING_TIME,
  UnattendedPlayback,
} from "../features/television/unattended-playback.ts";
import type { View } from "../shared/wire.ts";
import { HandClock, ROUND_LENGTH, ROUNDS, Server, toy } from "./fakes.ts";

const REST = 2000;
const GAME = {
  beat: () => ({ rest: REST }),
  interlude: (before: View, after: View) =>
    toy(after).round === toy(before).round ? null : ({ ...before, history: after.history } as View),
};

/** A television that has been showing a table after so many steps. */
async function watching(steps: number, bots: number[]) {
  const [server, clock] = [new Server(), new HandClock()];
  server.bots = bots;
  while (server.steps.length < steps) server.move();
  const playback = new UnattendedPlayback({ game: GAME, clock, pace: (rest) => rest, changed() {} });
  server.onChange.add(() => playback.receive(server.look(null)));
  playback.receive(server.look(null));
  await clock.pass(REST);
  const move = (count: number) => Array.from({ length: count }, () => server.move());
  return { server, clock, playback, move, shown: () => playback.now?.picture.view.history.length };
}

Deno.test("a television plays a whole game without a touch, and holds each round's end for reading", async () => {
  const { clock, playback, move, shown } = await watching(0, [0, 1, 2]);
  move(ROUNDS * ROUND_LENGTH);
  await clock.pass(ROUND_LENGTH * REST + READING_TIME - 1);
  assert.deepEqual([shown(), playback.now?.isInterlude], [ROUND_LENGTH, true]);
  await clock.pass(1);
  assert.equal(playback.now?.isInterlude, false);
  await clock.pass(2 * ROUND_LENGTH * REST + READING_TIME);
  assert.deepEqual([playback.now?.moment.is_over, playback.now?.hasRested], [true, true]);
});

Deno.test("bots' moves take their time for as long as no person has moved after them", async () => {
  const { clock, move, shown } = await watching(3, [1, 2]);
  move(5); // a person, and then the bots up to that person's next turn
  await clock.pass(2 * REST - 1);
  assert.equal(shown(), 5);
});

Deno.test("the moves that a quick player has seen already get a glimpse each", async () => {
  const { clock, move, shown } = await watching(3, [1, 2]);
  move(6);
  await clock.pass(5 * GLIMPSE);
  assert.equal(shown(), 9);
});

Deno.test("a player who goes on shortens the reading at the end of a round, but not its show", async () => {
  const { clock, playback, move } = await watching(ROUND_LENGTH - 1, [1, 2]);
  move(2);
  await clock.pass(REST + SHORT_READING_TIME - 1);
  assert.equal(playback.now?.isInterlude, true);
  await clock.pass(1);
  assert.equal(playback.now?.isInterlude, false);
});

Deno.test("a move that is taken back leaves the television at once, with all that was queued", async () => {
  const { server, clock, move, shown } = await watching(3, [1, 2]);
  move(5);
  server.cutBack(3);
  assert.equal(shown(), 3);
  await clock.pass(10 * REST);
  assert.equal(shown(), 3);
});
