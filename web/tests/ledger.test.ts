import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ledgerOf } from "../features/coach/ledger.ts";

const share = (min: number, max: number) => fc.double({ min, max, noNaN: true });

Deno.test("the ledger adds up, stays within 100%, and charges for mistakes exactly when there are findings", () => {
  const cost = fc.oneof(fc.constant(0), share(0.01, 5));
  const game = fc.tuple(fc.integer({ min: 2, max: 6 }), share(0.01, 1.15), fc.constantFrom(0, 0.5, 1), cost);
  fc.assert(
    fc.property(game, ([players, afterOthers, won, cost]) => {
      const fortune = { rest: afterOthers - 1 / players, choices: 0, luck: won - afterOthers };
      const { start, causes, result, mainCause } = ledgerOf(Array(players).fill(fortune), 0, cost);
      assert.equal(start + causes.others + causes.mistakes + causes.luck, 100 * won);
      assert.equal(result, 100 * won);
      assert.ok(Object.values(causes).every((figure) => Math.abs(figure) <= 100 && !Object.is(figure, -0)));
      assert.equal(causes.mistakes < 0, cost > 0);
      assert.ok(mainCause !== "mistakes" || (cost > 0 && won === 0));
    }),
    { seed: 1 },
  );
});

Deno.test("a win is put down to the others' mistakes where they brought more than luck", () => {
  const fortunes = Array(4).fill({ luck: 0.2, choices: 0.02, rest: 0.53 });
  const { causes, mainCause } = ledgerOf(fortunes, 0, 0.12);
  assert.deepEqual([causes, mainCause], [{ others: 53, mistakes: -12, luck: 34 }, "others"]);
});

Deno.test("a loser's mistakes are not shown as smaller than the findings, however much the others took", () => {
  const fortunes = Array(4).fill({ luck: 0.09, choices: -0.1, rest: -0.24 });
  assert.deepEqual(ledgerOf(fortunes, 0, 0.14).causes, { others: -24, mistakes: -14, luck: 13 });
});
