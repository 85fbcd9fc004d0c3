/** Random touches, while requests are delayed, reordered and dropped, sockets stall, and others move or take back. */

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Device, ROUND_LENGTH, ROUNDS, toy } from "./fakes.ts";

const RUNS = { seed: 12, numRuns: 400 };

const delay = fc.constantFrom(0, 10, 300, 3000, 9000);
const fate = fc.record({
  there: fc.oneof({ weight: 5, arbitrary: delay }, { weight: 1, arbitrary: fc.constant(null) }),
  back: fc.oneof({ weight: 4, arbitrary: delay }, { weight: 1, arbitrary: fc.constantFrom(null, "fails" as const) }),
});

const TOUCHES = ["lift", "choose", "proceed", "peek", "hide"] as const;
const MISHAPS = ["put down", "stall", "slow socket", "reconnect", "move elsewhere"] as const;
const TAKEBACKS = ["take back", "ask", "ask", "asked", "agree", "agree", "agree", "decline"] as const;
type Happening = (typeof TOUCHES)[number] | (typeof MISHAPS)[number] | (typeof TAKEBACKS)[number];

function evening(mishaps: readonly Happening[]) {
  const what = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom<Happening>(...TOUCHES) },
    { weight: Math.ceil(mishaps.length / MISHAPS.length), arbitrary: fc.constantFrom(...mishaps) },
  );
  return fc.record({
    seats: fc.constantFrom<number[]>([0], [1], [0, 1], [0, 1, 2]),
    fates: fc.array(fate, { maxLength: 60, size: "max" }),
    happenings: fc.array(fc.tuple(what, fc.constantFrom(0, 20, 600, 1200, 5000)), { maxLength: 200, size: "max" }),
  });
}

type Evening = ReturnType<typeof evening> extends fc.Arbitrary<infer Value> ? Value : never;

function happen(device: Device, what: Happening): void {
  const { session, consent, server } = device;
  const [{ matter }, { proposal }] = [consent, server];
  const isElsewhere = (seat: number) => !device.seats.includes(seat);
  if (what === "lift") session.lift();
  if (what === "choose") device.choose();
  if (what === "proceed") session.proceed();
  if (what === "peek" || what === "hide") session.peek(what === "peek");
  if (what === "put down") session.putDown();
  if (what === "stall") device.stall();
  if (what === "slow socket") device.socketDelay = device.socketDelay > 10 ? 10 : 3000;
  if (what === "reconnect") device.line.connect();
  if (what === "move elsewhere" && server.waiting().length) server.move();
  if (what === "take back") server.cutBack(Math.max(0, server.steps.length - 2));
  if (what === "ask") consent.takeBack();
  if (what === "asked" && proposal?.declined_by !== null && server.look(2).takeback) server.takeBack(2, server.version);
  if (what !== "agree" && what !== "decline") return;
  const other = proposal?.waiting_for.find(isElsewhere);
  if (matter?.is === "asked") consent.answer(matter.seat, what === "agree");
  else if (proposal && other !== undefined) server.vote(other, proposal.version, what === "agree");
}

/** Plays the evening, and then the rest of the game in good order. */
async function play(device: Device, { fates, happenings }: Evening, before: (what: Happening) => void = () => {}) {
  device.fates = [...fates];
  device.server.takebacks = true;
  await device.pass(20);
  const act = async (what: Happening, pause: number) => {
    before(what);
    happen(device, what);
    const other = device.server.waiting().find((seat) => !device.seats.includes(seat));
    if (other !== undefined && pause > 1000) device.server.move(other);
    await device.pass(pause);
  };
  for (const [what, pause] of happenings) await act(what, pause);
  device.fates = [];
  await device.pass(30_000);
  for (let round = 0; round < 200 && device.showing.is !== "result"; round++)
    for (const what of ["agree", "proceed", "lift", "choose"] as const) await act(what, 1200);
}

Deno.test("a shared device shows a secret only while its owner holds it, and names nobody else then", async () => {
  let [secretsSeen, questions, takebacks] = [0, 0, 0];
  const holds = async (plan: Evening) => {
    const device = new Device(plan.seats.length > 1 ? plan.seats : [0, 1]);
    /** Who holds the device, judged by the touches alone. */
    let holder: number | null = null;
    device.onChange = () => {
      const { showing } = device;
      if (showing.is === "sending" && toy(showing.picture.view).inSecret) assert.equal(showing.step, null);
      const owner = "picture" in showing ? (showing.picture.view.seat ?? showing.picture.before?.seat ?? null) : null;
      const isPassedAround = device.consent.matter?.is === "asked";
      questions += Number(isPassedAround);
      if (owner !== null) {
        assert.ok(!isPassedAround);
        secretsSeen++;
        assert.deepEqual([showing.is, "seat" in showing && showing.seat, holder], ["choosing", owner, owner]);
      } else if (showing.is !== "curtain" || !showing.lifted) {
        holder = null;
      }
    };
    await play(device, plan, (what) => {
      const { showing } = device;
      if (what === "lift" && showing.is === "curtain") holder = showing.seat;
      if (what === "peek" && showing.is === "choosing") holder = showing.seat;
      if (what === "put down" || (what === "choose" && showing.is === "choosing")) holder = null;
    });
    takebacks += device.server.cuts.filter(({ seat }) => seat !== null).length;
  };
  await fc.assert(fc.asyncProperty(evening([...MISHAPS, ...TAKEBACKS]), holds), RUNS);
  assert.ok(secretsSeen > 10 * RUNS.numRuns);
  assert.ok(Math.min(questions, takebacks) > RUNS.numRuns);
});

Deno.test("whatever has happened, the game gets to its result, and no choice is offered once it is known to be past", async () => {
  const holds = async (plan: Evening) => {
    const device = new Device(plan.seats);
    device.onChange = () => {
      const { showing, session } = device;
      if (showing.is !== "choosing" || session.isShared) return;
      assert.equal(showing.prompt, session.latest?.prompt);
    };
    await play(device, plan);
    assert.equal(device.showing.is, "result");
    assert.equal(device.session.seen?.version, device.server.version);
    assert.equal(device.consent.isBusy, false);
  };
  await fc.assert(fc.asyncProperty(evening([...MISHAPS, ...TAKEBACKS]), holds), RUNS);
});

Deno.test("every move and every ending is shown, and a choice that was sent is never asked for again", async () => {
  const holds = async (plan: Evening) => {
    const device = new Device(plan.seats);
    const [moments, endings, sent] = [new Set<number>(), new Set<number>(), new Set<string>()];
    device.onChange = () => {
      const { showing, session } = device;
      if (session.seen) moments.add(session.seen.view.history.length);
      if (showing.is === "interlude") endings.add(toy(showing.picture.view).round);
      if (showing.is === "sending") sent.add(showing.prompt);
      if (showing.is === "choosing") assert.ok(!sent.has(showing.prompt));
    };
    await play(device, plan);
    assert.deepEqual([moments.size, endings.size], [ROUNDS * ROUND_LENGTH + 1, ROUNDS - 1]);
  };
  await fc.assert(fc.asyncProperty(evening(MISHAPS), holds), RUNS);
});
