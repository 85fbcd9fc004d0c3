import assert from "node:assert/strict";
import type { Hello, Snapshot } from "../shared/wire.ts";
import { Line, type LineState, type Message } from "../table/model/line.ts";
import { HandClock } from "./fakes.ts";

function opened() {
  const clock = new HandClock();
  const sockets: { hello: Hello; hear: (message: Message) => void; close: (code: number) => void }[] = [];
  const [snapshots, states]: [Snapshot[], LineState[]] = [[], []];
  const line = new Line(
    (hello, hear, close) => {
      sockets.push({ hello, hear, close });
      return () => {};
    },
    clock,
    { token: "mine", since: 2 },
    { snapshot: (snapshot) => snapshots.push(snapshot), company: () => {}, state: (state) => states.push(state) },
  );
  line.connect();
  return { clock, sockets, snapshots, states };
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
