import assert from "node:assert/strict";
import * as fc from "fast-check";
import { shortNames } from "../shared/short-names.ts";

const within = (room: number) => (text: string) => [...text].length <= room;

Deno.test("a cut name keeps what tells it from the others", () => {
  assert.deepEqual(shortNames(["Annemarie", "Annemieke", "Bo"], within(6)), ["An…ar…", "An…ie…", "Bo"]);
  assert.deepEqual(shortNames(["Annemarie", "Annemieke"], within(7)), ["Annema…", "Annemi…"]);
  assert.deepEqual(shortNames(["Player 1", "Player 2", "Christopher"], within(6)), ["Play…1", "Play…2", "Chris…"]);
});

Deno.test("a cut takes no accent from its letter", () => {
  assert.deepEqual(shortNames(["Zoe\u0308lle"], within(4)), ["Zo…"]);
});

Deno.test("different names fit, stay different, and stay whole if they can", () => {
  const name = fc.stringMatching(/^[ab]{1,14}$/);
  const property = fc.property(
    fc.uniqueArray(name, { maxLength: 6 }),
    fc.integer({ min: 4, max: 12 }),
    (names, room) => {
      const shorts = shortNames(names, within(room));
      assert.equal(new Set(shorts).size, names.length);
      assert.ok(shorts.every(within(room)));
      assert.ok(names.every((whole, seat) => whole.length > room || shorts[seat] === whole));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
