import assert from "node:assert/strict";
import { LATE } from "../shared/retries.ts";
import type { Snapshot } from "../shared/wire.ts";
import { LONGEST_LAG, LONGEST_SILENCE } from "../table/model/line.ts";
import type { Showing } from "../table/model/showing.ts";
import { Device, REST, ROUND_LENGTH, Server, toy } from "./fakes.ts";

const A_WHILE = 1500;

/** A device that joins after so many steps, and has had time to show them. */
async function at(steps: number, seats: number[]): Promise<Device> {
  const server = new Server();
  while (server.steps.length < steps) server.move();
  const device = new Device(seats, server);
  await device.pass(A_WHILE);
  return device;
}

function shown<Is extends Showing["is"]>({ showing }: Device, is: Is) {
  assert.equal(showing.is, is);
  return showing as Extract<Showing, { is: Is }>;
}

const codesOf = ({ refusals }: Device) => refusals.map(({ problem }) => problem.code);

Deno.test("a step is on its way from the touch until it is drawn, and a second touch sends nothing", async () => {
  const device = await at(3, [0]);
  const { prompt } = shown(device, "choosing");
  device.socketDelay = 1000;
  device.choose("right");
  assert.deepEqual([shown(device, "sending").step, shown(device, "sending").progress], ["right", "sent"]);
  device.session.send(prompt, "left");
  await device.pass(100);
  assert.equal(shown(device, "sending").progress, "stored");
  await device.pass(1000);
  assert.equal(shown(device, "watching").picture.view.history.length, 4);
  assert.deepEqual([device.server.steps[3].step, device.refusals], ["right", []]);
});

Deno.test("a step that is lost is said to be late, and is sent again until it is stored", async () => {
  const device = await at(3, [0]);
  device.fates = [
    { there: null, back: null },
    { there: null, back: null },
  ];
  device.choose();
  await device.pass(LATE);
  assert.deepEqual([shown(device, "sending").progress, device.server.steps.length], ["late", 3]);
  await device.pass(11_000);
  shown(device, "watching");
  assert.equal(device.server.steps.length, 4);
});

Deno.test("a step whose answer is lost counts once, without a complaint", async () => {
  const device = await at(6, [0, 1]);
  device.fates = [{ there: 10, back: "fails" }];
  device.choose();
  await device.pass(A_WHILE);
  assert.deepEqual([device.server.steps.length, device.refusals], [7, []]);
  assert.equal(shown(device, "choosing").prompt, device.server.promptOf(1));
});

Deno.test("a step that comes second is complained of, and its choice is not offered again", async () => {
  const device = await at(3, [0]);
  device.stall();
  device.server.move();
  device.choose();
  await device.pass(100);
  assert.equal(device.refusals[0].problem.code, "answered_otherwise");
  shown(device, "watching");
});

Deno.test("a socket that does not bring a stored step is called quiet and replaced", async () => {
  const device = await at(3, [0]);
  device.stall();
  device.choose();
  await device.pass(20 + LONGEST_LAG);
  assert.equal(device.lineState.is, "quiet");
  await device.pass(100);
  assert.equal(device.lineState.is, "open");
  shown(device, "watching");
});

Deno.test("a socket without a sign of life is replaced, and the missed moves are shown one by one", async () => {
  const device = await at(3, [2]);
  const lengths = new Set<number>();
  device.onChange = () => "picture" in device.showing && lengths.add(device.showing.picture.view.history.length);
  device.stall();
  device.server.move();
  device.server.move();
  await device.pass(LONGEST_SILENCE + A_WHILE);
  assert.deepEqual([...lengths], [4, 5]);
  shown(device, "choosing");
});

Deno.test("the curtain stays down until the view has come, and the view goes with the touch that sends", async () => {
  const device = await at(3, [0, 1]);
  assert.deepEqual(device.showing, { is: "curtain", seat: 0, lifted: false, isLate: false });
  device.fates = [{ there: 3000, back: 10 }];
  device.session.lift();
  await device.pass(LATE);
  assert.deepEqual(device.showing, { is: "curtain", seat: 0, lifted: true, isLate: true });
  await device.pass(A_WHILE);
  assert.equal(shown(device, "choosing").picture.view.seat, 0);
  device.choose();
  assert.deepEqual([shown(device, "sending").picture.view.seat, shown(device, "sending").step], [null, null]);
  await device.pass(A_WHILE);
  assert.equal(shown(device, "curtain").seat, 1);
});

Deno.test("a device that is put down lowers the curtain", async () => {
  const device = await at(3, [0, 1]);
  device.session.lift();
  await device.pass(100);
  device.session.putDown();
  assert.deepEqual(device.showing, { is: "curtain", seat: 0, lifted: false, isLate: false });
});

Deno.test("another's bet leaves one's own choice open", async () => {
  for (const seats of [[0], [0, 1]]) {
    const device = await at(0, seats);
    device.session.lift();
    await device.pass(100);
    const { prompt } = shown(device, "choosing");
    device.onChange = () => assert.equal(shown(device, "choosing").prompt, prompt);
    device.server.move(2);
    await device.pass(A_WHILE);
    assert.equal(shown(device, "choosing").picture.view.history.length, 1);
  }
});

Deno.test("a look at one's secret during the move that ends a round does not skip that ending", async () => {
  const device = await at(ROUND_LENGTH - 1, [0, 1]);
  device.session.peek(true);
  assert.equal(shown(device, "choosing").picture.view.seat, 0);
  device.choose();
  await device.pass(60_000);
  assert.deepEqual([shown(device, "interlude").asks, shown(device, "interlude").picture.view.seat], [true, null]);
  device.session.proceed();
  await device.pass(A_WHILE);
  shown(device, "curtain");
});

Deno.test("a cut drops what is queued and any ending, and is drawn at once and as no news", async () => {
  const device = await at(ROUND_LENGTH - 1, [2]);
  for (let moves = 0; moves < 3; moves++) device.server.move();
  await device.pass(REST + 20);
  shown(device, "interlude");
  device.server.cutBack(5);
  await device.pass(10);
  const { picture, prompt } = shown(device, "choosing");
  assert.deepEqual([picture.view.history.length, picture.before, toy(picture.view).round], [5, null, 0]);
  await device.pass(60_000);
  assert.equal(shown(device, "choosing").prompt, prompt);
});

Deno.test("a cut takes a secret off a shared device, and a step that it overtakes is said not to count", async () => {
  const device = await at(4, [0, 1]);
  device.session.lift();
  await device.pass(100);
  device.server.cutBack(3);
  await device.pass(A_WHILE);
  assert.equal(shown(device, "curtain").seat, 0);
  device.session.lift();
  await device.pass(100);
  device.fates = [{ there: null, back: null }];
  device.choose();
  device.server.cutBack(3);
  await device.pass(60_000);
  assert.deepEqual([shown(device, "curtain").seat, device.server.steps.length], [0, 3]);
  assert.deepEqual(codesOf(device), ["cut_back"]);
});

Deno.test("a step is said not to count, also where the socket brings the other one first", async () => {
  for (const seats of [[1], [0, 1]]) {
    const device = await at(7, seats);
    device.fates = [{ there: null, back: null }];
    device.choose();
    device.server.move();
    await device.pass(A_WHILE);
    assert.notEqual(device.showing.is, "sending");
    await device.pass(60_000);
    assert.deepEqual(codesOf(device), ["answered_otherwise"]);
  }
});

Deno.test("the moves before one's turn take little of a clock that is running, and their usual time otherwise", async () => {
  const waits: number[] = [];
  for (const left of [null, 3 * 86_400_000, 60_000]) {
    const device = await at(ROUND_LENGTH - 5, [0]);
    const start = device.clock.now;
    device.server.deadlines = [left === null ? null : new Date(start + left).toISOString()];
    const present = device.server.look(1);
    for (let moves = 1; moves <= 20; moves++) {
      const history = [...present.view.history, ...Array(moves).fill({ seat: 1 })];
      const asks = moves === 20 && { prompt: "mine", waiting_for: [0] };
      const view = { ...present.view, seat: 0, history };
      device.session.receive({ ...present, version: 100 + moves, view, ...asks } as Snapshot);
    }
    while (device.showing.is !== "choosing") await device.pass(50);
    waits.push(device.clock.now - start);
  }
  assert.deepEqual(waits, [19 * REST, 19 * REST, 1450]);
});

Deno.test("a server that has gone back to a backup is followed", async () => {
  const device = await at(5, [0]);
  device.session.receive(device.server.look(0, 3));
  assert.equal(shown(device, "choosing").picture.view.history.length, 3);
});

Deno.test("far behind, the table skips to the present", async () => {
  const device = await at(3, [2]);
  const present = device.server.look(2);
  for (let version = 10; version < 51; version++) device.session.receive({ ...present, version });
  await device.pass(3 * REST);
  assert.equal(device.session.seen?.version, 50);
});
