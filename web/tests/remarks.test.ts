import assert from "node:assert/strict";
import * as fc from "fast-check";
import { looksOf } from "../shared/cast/looks.ts";
import { placesApart, placesNear } from "../shared/cast/remarks/bubble-place.ts";
import { lastWord, type Reacting, remarksIn } from "../shared/cast/remarks/remarks.ts";

const looks = looksOf([{ name: "Ada" }, { name: "Rusty", bot: "casual" }, { name: "Okto", bot: "expert" }]);

interface Event {
  type: "move" | "draw" | "whisper";
  seat: number;
  step?: string | null;
}
const game: Reacting<Event> = {
  feelings: ({ type, seat }) => (type === "move" ? [{ seat, is: "pleased" }] : []),
  isChance: ({ type }) => type === "draw",
};
const moves = Array.from({ length: 600 }, (_, index): Event => ({ type: "move", seat: index % 3, step: "move" }));

Deno.test("only bots make remarks, with a pause after each, and not the same words twice running", () => {
  const remarks = [...remarksIn(moves, game, looks)];
  assert(remarks.length > 20);
  assert(remarks.slice(1).every(([place], index) => place - remarks[index][0] >= 10));
  assert.deepEqual(new Set(remarks.map(([, { seat }]) => seat)), new Set([1, 2]));
  const wordings = remarks.filter(([, { seat }]) => seat === 1).map(([, { wording }]) => wording % 2);
  assert(wordings.slice(1).every((wording, index) => wording !== wordings[index]));
});

Deno.test("events and fields that only one seat sees change no remark", () => {
  const seatsHistory = moves.flatMap((move): Event[] => [
    { ...move, step: `move with a secret ${move.seat}` },
    { type: "draw", seat: 1, step: "draw 7" },
    { type: "whisper", seat: 2 },
  ]);
  assert.deepEqual([...remarksIn(seatsHistory, game, looks).values()], [...remarksIn(moves, game, looks).values()]);
});

Deno.test("the last word is a winning bot's, or else the best bot's, and a game that was given up has none", () => {
  const spoken = (winners: number[], scores: number[]) => {
    const word = lastWord({ winners, scores }, looks);
    return word && [word.seat, word.about];
  };
  assert.deepEqual(spoken([0, 2], [5, 1, 5]), [2, "won"]);
  assert.deepEqual(spoken([0], [5, 1, 3]), [2, "lost"]);
  assert.equal(spoken([], [0, 0, 0]), null);
});

Deno.test("a bubble lies on the board, on no obstacle, and close to its face if it has a tail", () => {
  const board = { width: 360, height: 400 };
  const area = (width: number, height: number) =>
    fc
      .record({ x: fc.nat(board.width - width), y: fc.nat(board.height - height) })
      .map((at) => ({ ...at, width, height }));
  const outcomes = new Set<string | undefined>();
  const property = fc.property(area(44, 44), fc.array(area(70, 90), { maxLength: 8 }), (face, obstacles) => {
    const [size, around] = [
      { width: 120, height: 28 },
      { board, face, obstacles, words: [] },
    ];
    const places = placesNear(size, 6, around);
    const [best] = places.sort((one, other) => one.cost - other.cost);
    outcomes.add(best?.side);
    assert(best || obstacles.length);
    for (const { x, y, width, height, side } of [...places, ...placesApart(size, around)]) {
      const gapTo = (other: typeof face) =>
        Math.max(other.x - x - width, x - other.x - other.width, other.y - y - height, y - other.y - other.height);
      assert(x >= 0 && y >= 0 && x + width <= board.width && y + height <= board.height);
      assert(side === "apart" ? gapTo(face) >= 0 : gapTo(face) > 5 && gapTo(face) < 60);
      assert(obstacles.every((obstacle) => gapTo(obstacle) >= 0));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  assert.deepEqual(outcomes, new Set(["above", "below", "left", "right", undefined]));
});
