import assert from "node:assert/strict";
import { LATE } from "../shared/retries.ts";
import { NO_STAYS } from "../table/model/consent.ts";
import { Device, Server } from "./fakes.ts";

const A_WHILE = 1500;
/** Seat 0 has moved, and so has seat 1 since. */
const ANSWERED = 5;

async function at(steps: number, seats: number[], bots: number[] = []): Promise<Device> {
  const server = Object.assign(new Server(), { takebacks: true, bots });
  while (server.steps.length < steps) server.move();
  const device = new Device(seats, server);
  await device.pass(A_WHILE);
  return device;
}

function voteElsewhere({ server }: Device, seat: number, agrees: boolean): void {
  server.vote(seat, server.proposal?.version ?? -1, agrees);
}

Deno.test("a takeback is under way until it is drawn, and a second touch takes nothing more back", async () => {
  const device = await at(4, [0]);
  const { consent, server } = device;
  assert.deepEqual(consent.takeback, { seat: 0, way: "at_once" });
  device.socketDelay = 1000;
  consent.takeBack();
  await device.pass(100);
  consent.takeBack();
  assert.equal(consent.isBusy, true);
  await device.pass(A_WHILE);
  assert.deepEqual([consent.isBusy, server.steps.length, device.showing.is], [false, 3, "choosing"]);
});

Deno.test("once the socket has shown a request's effect, the next press counts, however late the answer is", async () => {
  const slowAnswer = { there: 10, back: 1000 };
  const alone = await at(4, [0], [1, 2]);
  alone.fates = [slowAnswer];
  alone.consent.takeBack();
  await alone.pass(100);
  alone.consent.takeBack();
  await alone.pass(A_WHILE);
  assert.equal(alone.server.cuts.length, 2);

  const shared = await at(ANSWERED, [0, 1, 2]);
  shared.fates = [slowAnswer, slowAnswer];
  shared.consent.abandon();
  for (const seat of [1, 2]) {
    await shared.pass(100);
    shared.consent.answer(seat, true);
  }
  await shared.pass(A_WHILE);
  assert.equal(shared.session.latest?.ending, "abandoned");
});

Deno.test("a takeback whose answer is lost counts once, also if bots had moved before it", async () => {
  for (const haveBotsMoved of [false, true]) {
    const device = await at(4, [0], [1, 2]);
    const lost = { there: 10, back: null };
    const promptly = { there: 10, back: 10 };
    device.stall();
    if (haveBotsMoved) device.server.move();
    device.fates = haveBotsMoved ? [promptly, promptly, lost] : [lost];
    device.consent.takeBack();
    await device.pass(LATE);
    assert.equal(device.consent.isLate, true);
    await device.pass(20_000);
    assert.deepEqual([device.server.cuts.length, device.server.steps.length, device.refusals], [1, 3, []]);
    assert.deepEqual([device.consent.isBusy, device.showing.is], [false, "choosing"]);
  }
});

Deno.test("a takeback that a person's move has overtaken is not made, and that is said", async () => {
  const device = await at(4, [0], [2]);
  device.server.move();
  device.consent.takeBack();
  await device.pass(A_WHILE);
  assert.deepEqual([device.server.proposal, device.server.cut], [null, null]);
  assert.deepEqual([device.refusals[0].problem.code, device.consent.isBusy], ["table_changed", false]);
});

Deno.test("nothing is taken back while a step is on its way", async () => {
  const device = await at(3, [0]);
  device.choose();
  assert.equal(device.consent.takeback, null);
});

Deno.test("the asker sees who is awaited, and a no stays to be read after the server has forgotten it", async () => {
  const device = await at(ANSWERED, [0]);
  const { consent, server } = device;
  consent.takeBack();
  await device.pass(100);
  voteElsewhere(device, 1, true);
  await device.pass(100);
  assert.deepEqual(
    [consent.matter?.is, consent.matter?.proposal.waiting_for, consent.takeback],
    ["waiting", [2], null],
  );
  voteElsewhere(device, 2, false);
  await device.pass(10 * NO_STAYS);
  server.move();
  await device.pass(NO_STAYS - 100);
  assert.deepEqual([server.proposal, consent.matter?.is === "declined" && consent.matter.by], [null, 2]);
  await device.pass(200);
  assert.equal(consent.matter, null);
});

Deno.test("one's own withdrawal is no news, and an answer that comes too late is no fault", async () => {
  const device = await at(ANSWERED, [0]);
  device.consent.takeBack();
  await device.pass(100);
  device.consent.answer(0, false);
  await device.pass(100);
  assert.deepEqual([device.server.proposal?.declined_by, device.consent.matter], [0, null]);
  device.consent.takeBack();
  await device.pass(100);
  for (const seat of [1, 2]) voteElsewhere(device, seat, true);
  device.consent.answer(0, false);
  await device.pass(100);
  assert.deepEqual([device.refusals, device.consent.isBusy, device.showing.is], [[], false, "choosing"]);
});

Deno.test("no step is made for a person while a takeback is asked for, or just after it", async () => {
  const device = await at(ANSWERED, [2]);
  const { consent, server } = device;
  const wants = [consent.wantsOwnHand];
  const then = async (act: () => void) => {
    act();
    await device.pass(A_WHILE);
    wants.push(consent.wantsOwnHand);
  };
  await then(() => server.takeBack(0, server.version));
  await then(() => consent.answer(2, true));
  await then(() => voteElsewhere(device, 1, true));
  await then(() => server.move());
  assert.deepEqual(wants, [false, true, true, true, false]);
});

Deno.test("a shared device takes back for whoever chose last, and lies open while the others answer in turn", async () => {
  const device = await at(ANSWERED, [0, 1, 2]);
  const { consent, session, server } = device;
  assert.deepEqual(consent.takeback, { seat: 1, way: "at_once" });
  session.lift();
  await device.pass(100);
  assert.equal(device.showing.is, "choosing");
  server.takeBack(0, server.version);
  for (const seat of [1, 2]) {
    await device.pass(A_WHILE);
    const { showing } = device;
    assert.deepEqual([showing.is, "picture" in showing && showing.picture.view.seat], ["watching", null]);
    assert.equal(consent.matter?.is === "asked" && consent.matter.seat, seat);
    consent.answer(seat, true);
  }
  await device.pass(A_WHILE);
  assert.deepEqual(device.showing, { is: "curtain", seat: 0, lifted: false, isLate: false });
});

Deno.test("an abandoned game comes to its result, though its view is not over", async () => {
  const device = await at(3, [0, 1]);
  device.consent.abandon();
  await device.pass(100);
  device.consent.answer(1, true);
  await device.pass(100);
  voteElsewhere(device, 2, true);
  await device.pass(A_WHILE);
  const { showing, consent } = device;
  assert.deepEqual(showing.is === "result" && [showing.snapshot.ending, showing.picture.view.is_over], [
    "abandoned",
    false,
  ]);
  assert.deepEqual([consent.takeback, consent.proposer, consent.matter], [null, null, null]);
});
