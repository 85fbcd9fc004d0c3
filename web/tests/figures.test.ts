import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cardsInFigures } from "../games/help/figures.ts";

const counts = (length: number) =>
  fc.array(fc.constantFrom<number>(0, 0, 1, 15), { minLength: length, maxLength: length });
const anyOptions = fc.record({
  players: fc.integer({ min: 3, max: 5 }),
  zap: fc.constantFrom("close_row" as const, "remove_last" as const),
  numbers: counts(11).filter((numbers) => numbers.reduce((sum, count) => sum + count) >= 44),
  specials: counts(4),
  target: fc.integer({ min: 1, max: 9 }),
  hand_size: fc.integer({ min: 2, max: 6 }),
  row_length: fc.integer({ min: 3, max: 8 }),
  helping: fc.constantFrom("helper_plays" as const, "caller_plays" as const),
});

Deno.test("the pictures in the rules of Help! show only the deck's numbers, in rising rows that fit the table", () => {
  const property = fc.property(anyOptions, (options) => {
    const figures = cardsInFigures(options);
    for (const row of Object.values(figures).flatMap((figure) => figure.join().split(/,[←→+],/))) {
      const values = row.match(/\d+/g)?.map(Number) ?? [];
      assert.ok(values.every((value) => options.numbers[value - 1] > 0));
      assert.ok(values.every((value, place) => !place || value > values[place - 1]));
      assert.ok(row.split(",").length <= options.row_length);
    }
    assert.equal(figures.turn.indexOf("←"), options.row_length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
