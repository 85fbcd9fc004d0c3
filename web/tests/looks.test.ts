import assert from "node:assert/strict";
import * as fc from "fast-check";
import { CHARACTERS } from "../shared/cast/characters.ts";
import { COLOUR_NAMES, COLOURS } from "../shared/cast/colours.ts";
import { lookOf, looksOf, PORTRAITS } from "../shared/cast/looks.ts";

const perhaps = (names: string[]) => fc.constantFrom(null, "from-a-later-release", "constructor", ...names);
const person = fc.record({
  name: fc.oneof(fc.string(), fc.constantFrom("Rusty", "Bot 1")),
  bot: fc.constant(null),
  portrait: perhaps([...PORTRAITS, "Rusty"]),
  colour: perhaps(COLOUR_NAMES),
});
const bot = fc
  .tuple(fc.constantFrom(...CHARACTERS), fc.constantFrom("NAME", "NAME 2", "Bot 1"))
  .map(([{ name, level }, form]) => ({ name: form.replace("NAME", name), bot: level, portrait: null, colour: null }));
const table = fc.array(fc.oneof(person, bot), { maxLength: 7 });

Deno.test("no two seats have one colour, and the first to choose a colour has it", () => {
  const property = fc.property(table, (seats) => {
    const colours = looksOf(seats).map(({ colour }) => colour);
    assert.equal(new Set(colours).size, seats.length);
    for (const name of COLOUR_NAMES) {
      const first = seats.findIndex(({ colour }) => colour === name);
      if (first >= 0) assert.equal(colours[first], COLOURS[name]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

Deno.test("a person has the portrait that they chose or else one of their own, and never looks like a bot", () => {
  const property = fc.property(table, (seats) => {
    const looks = looksOf(seats);
    for (const [seat, { portrait, isBot }] of looks.entries()) {
      const chosen = seats[seat].portrait ?? "";
      assert.equal(isBot, seats[seat].bot !== null);
      assert.equal(PORTRAITS.includes(portrait), !isBot);
      if (PORTRAITS.includes(chosen)) assert.equal(portrait, chosen);
      else if (!isBot) assert.equal(looks.filter((look) => look.portrait === portrait).length, 1);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

Deno.test("a bot has its character's face, also where the name is repeated or comes from a record", () => {
  for (const { name, level } of CHARACTERS) {
    const looks = looksOf([{ name, bot: level }, { name: `${name} 2`, bot: level }, { name: `${name} (bot)` }]);
    assert.deepEqual(
      looks.map(({ portrait, isBot }) => [portrait, isBot]),
      Array(3).fill([name, true]),
    );
  }
});

Deno.test("bots from earlier releases get different faces, of their level where that is known", () => {
  const portraits = (seats: Parameters<typeof looksOf>[0]) => looksOf(seats).map(({ portrait }) => portrait);
  const stored = ["strong", "strong", "random"].map((level, index) => ({ name: `Bot ${index + 1}`, bot: level }));
  assert.deepEqual(portraits(stored), ["Turbo", "Morse", "Wobble"]);
  assert.deepEqual(portraits([{ name: "Bot 1" }, { name: "Bot 2" }, { name: "expert bot 3" }]), [
    "Rusty",
    "Pixel",
    "Sonar",
  ]);
  assert.deepEqual(
    looksOf([{ name: "Rusty" }, { name: "Robot 1" }]).map(({ isBot }) => isBot),
    [false, false],
  );
});

Deno.test("someone who chose nothing looks the same in another seat, and a large group still gets looks", () => {
  assert.deepEqual(
    looksOf([{ name: "Okto", bot: "expert" }, { name: "Ada" }])[1].portrait,
    lookOf({ name: "Ada" }).portrait,
  );
  const crowd = looksOf(Array.from({ length: 30 }, (_, index) => ({ name: `Guest ${index}` })));
  assert(crowd.every(({ portrait, colour }) => PORTRAITS.includes(portrait) && colour.startsWith("#")));
});
