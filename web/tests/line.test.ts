import assert from "node:assert/strict";
import { NOT_NOW, Refused } from "../shared/refused.ts";
import type { Hello, Snapshot } from "../shared/wire.ts";
import { Line, type LineState, type Message, RECEIPT_PATIENCE } from "../table/model/line.ts";
import { HandClock } from "./fakes.ts";

function opened() {
  const clock = new HandClock();
  const sockets: { hello: Hello; hear: (message: Message) => void; close: (code: number) => void }[] = [];
  const [snapshots, states]: [Snapshot[], LineState[]] = [[], []];
  const said: object[] = [];
  const line = new Line(
    (hello, hear, close) => {
      sockets.push({ hello, hear, close });
      return { hangUp() {}, send: (message) => said.push(message) };
    },
    clock,
    { token: "mine", since: 2 },
    { snapshot: (snapshot) => snapshots.push(snapshot), company: () => {}, state: (state) => states.push(state) },
  );
  line.connect();
  return { clock, line, said, sockets, snapshots, states };
}

const news = (version: number, history_from: number, history: string[]) =>
  ({ version, history_from, view: { history } }) as unknown as Snapshot;

Deno.test("new events take the place of those from history_from on, also after a cut", () => {
  const { sockets, snapshots } = opened();
  for (const message of [news(3, 0, ["a", "b"]), news(4, 2, ["c"]), news(5, 1, []), news(6, 1, ["x"])])
    sockets[0].hear(message);
  assert.deepEqual(
    snapshots.map(({ view }) => view.history.join("")),
    ["ab", "abc", "a", "ax"],
  );
});

Deno.test("a broken socket is opened again, from the last version heard", async () => {
  const { clock, sockets, states } = opened();
  sockets[0].hear(news(7, 0, []));
  sockets[0].close(1006);
  await clock.pass(400);
  assert.deepEqual([sockets.length, sockets[1].hello.since, sockets[1].hello.token], [2, 7, "mine"]);
  assert.deepEqual(
    states.map(({ is }) => is),
    ["open", "broken"],
  );
});

for (const [code, status, socketsSoon, socketsLater] of [
  ["wrong_token", 403, 1, 1],
  ["table_set_aside", 503, 1, 2],
  ["database_failed", 503, 2, 2],
] as const) {
  Deno.test(`a socket refused with ${code} is tried again only as soon as that is worth it`, async () => {
    const { clock, sockets, states } = opened();
    sockets[0].hear({ detail: "No.", code, facts: {} });
    sockets[0].close(4000 + status);
    await clock.pass(1000);
    assert.equal(sockets.length, socketsSoon);
    await clock.pass(socketsSoon > 1 ? 0 : 30_000);
    assert.equal(sockets.length, socketsLater);
    assert.equal(states[0].is === "broken" && states[0].refusal.problem.code, code);
  });
}

const ANSWER = { token: "mine", prompt: "step-7", step: "left" };
const receipt = (stored_in: number | null) => ({ answered: ANSWER.prompt, stored_in, refusal: null });

/** A line that works, and has just sent a step. Any request stays unanswered until the test ends it. */
function stepping() {
  const all = opened();
  const requests: PromiseWithResolvers<{ version: number }>[] = [];
  const request = () => requests[requests.push(Promise.withResolvers()) - 1].promise;
  all.sockets[0].hear(news(7, 0, []));
  return { ...all, requests, request, stored: all.line.answer(ANSWER, request) };
}

Deno.test("a step with a receipt needs no request", async () => {
  const { clock, said, sockets, requests, stored } = stepping();
  sockets[0].hear(receipt(9));
  await clock.pass(2 * RECEIPT_PATIENCE);
  assert.deepEqual([await stored, said, requests], [{ version: 9 }, [ANSWER], []]);
});

const TROUBLES: Record<string, (at: ReturnType<typeof stepping>) => unknown> = {
  "is refused": ({ sockets }) => sockets[0].hear(receipt(null)),
  "has no receipt in time": ({ clock }) => clock.pass(RECEIPT_PATIENCE),
  "loses its socket": ({ sockets }) => sockets[0].close(1006),
  "loses its screen": ({ line }) => line.stop(),
};
for (const [trouble, happen] of Object.entries(TROUBLES))
  Deno.test(`a step that ${trouble} is sent as one request, whose answer counts`, async () => {
    const at = stepping();
    await happen(at);
    assert.equal(at.requests.length, 1);
    at.line.stop();
    await at.clock.pass(2 * RECEIPT_PATIENCE);
    assert.equal(at.requests.length, 1);
    at.requests[0].reject(new Refused(NOT_NOW));
    await assert.rejects(at.stored, { status: NOT_NOW });
  });

Deno.test("on a slow line, a late receipt still counts before the request's answer", async () => {
  const { clock, sockets, requests, stored } = stepping();
  await clock.pass(RECEIPT_PATIENCE);
  sockets[0].hear(receipt(9));
  requests[0].reject(new Refused(NOT_NOW, { code: "already_stored" }));
  assert.deepEqual(await stored, { version: 9 });
});

Deno.test("a step is not sent on a socket that has left it unanswered, nor on one that has yet to work", () => {
  const { line, said, requests, request } = stepping();
  line.answer(ANSWER, request);
  assert.equal(requests.length, 1);
  line.connect();
  line.answer({ ...ANSWER, prompt: "step-8" }, request);
  assert.deepEqual([said, requests.length], [[ANSWER], 3]);
});
