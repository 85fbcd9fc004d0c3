import assert from "node:assert/strict";
import * as fc from "fast-check";
import de from "../../src/spieltisch/games/help/texts/de.json" with { type: "json" };
import en from "../../src/spieltisch/games/help/texts/en.json" with { type: "json" };
import nl from "../../src/spieltisch/games/help/texts/nl.json" with { type: "json" };
import { SPECIALS } from "../games/help/cards.ts";
import { chapters, deckOf } from "../games/help/rulebook.ts";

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

function underAnyOptions(check: (options: Parameters<typeof chapters>[0]) => void) {
  fc.assert(fc.property(anyOptions, check), { seed: 1, numRuns: 300 });
}

Deno.test("the rules of Help! name the special cards that are in the deck, and no others", () => {
  underAnyOptions((options) => {
    const keys = chapters(options).flatMap(({ name, sources }) =>
      Object.keys(sources).flatMap((rule) => (sources[rule] ? [`rules.${name}.${rule}`] : [])),
    );
    for (const texts of [en, de, nl] as Record<string, unknown>[]) {
      const words = JSON.stringify(keys.map((key) => texts[key] ?? assert.fail(key)));
      for (const card of SPECIALS) assert.equal(words.includes(`${texts[`rules.${card}`]}`), deckOf(options).has(card));
    }
  });
});

Deno.test("their pictures show only the deck's cards, in rising rows that fit the table", () => {
  underAnyOptions((options) => {
    for (const { name, figure = [] } of chapters(options)) {
      const cards = figure.map((item) => item.split(" ")[0]).filter((card) => /^(?!help)[a-z\d]/.test(card));
      assert.ok(cards.every((card) => deckOf(options).has(card)));
      for (const row of figure.join().split(/,[←→+],/)) {
        const values = row.match(/\d+/g)?.map(Number) ?? [];
        assert.ok(values.every((value, place) => !place || value > values[place - 1]));
        assert.ok(row.split(",").length <= options.row_length);
      }
      if (name === "turn") assert.equal(figure.indexOf("←"), options.row_length);
    }
  });
});
