import assert from "node:assert/strict";
import { type Contents, contentsOf, fileOf } from "../features/journal/file-format.ts";
import { asRefusal } from "../shared/refused.ts";
import type { Catalogue } from "../shared/wire.ts";

const CATALOGUE: Catalogue = {
  games: [
    {
      name: "dice",
      title: "Dice",
      presets: {},
      options: [
        { name: "players", type: "number", default: 2, low: 2, high: 4 },
        { name: "ending", type: "choice", default: "early", choices: ["early", "late"] },
      ],
    },
  ],
  bots: ["casual"],
  characters: [],
  address: null,
};

const MISTAKE = { steps: 1, taken: "stop", step: "roll", cost: 0.1, reason: "simulations", facts: {} };
const GAME: Contents["games"][number] = {
  id: "one",
  game: "dice",
  options: { players: 2, ending: "late" },
  seats: [
    { name: "Zoë 🦊", bot: null, portrait: "fox", colour: "sky" },
    { name: "Rusty", bot: "casual", portrait: null, colour: null },
  ],
  own: [0],
  scores: [3, 1],
  winners: [0],
  ending: null,
  opened_at: 1000,
  finished_at: 2000,
  luck: "a text",
  daily: "2028-02-29",
  starts_at: 0,
  marks: ["hints"],
  steps: ["roll", "stop"],
  study: { quality: { choices: 2, mistakes: 1, cost: 0.1 }, costly: [MISTAKE] },
};
const NOTE = { kind: "puzzle", key: "dice/1", value: { outcome: "solved" } };
const CONTENTS = { games: [GAME], notes: [NOTE] };
const TEXT = await fileOf(CONTENTS).text();

const read = (text: string) => contentsOf(new Blob([text]), CATALOGUE);
const withItems = (games: unknown[], notes: unknown[] = []) =>
  read(JSON.stringify({ spieltisch: "journal", format: 1, games, notes }));
const codeFor = (file: Blob) => contentsOf(file, CATALOGUE).catch((error) => asRefusal(error).problem.code);

Deno.test("a file gives back what went into it, also after an editor has saved it", async () => {
  const sorted = JSON.stringify({ format: 1, games: [GAME], notes: [NOTE], spieltisch: "journal" }, null, "\t");
  for (const text of [TEXT, `\ufeff${TEXT}`, TEXT.replaceAll("\n", "\r\n"), `\n ${TEXT}\n\n`, sorted])
    assert.deepEqual(await read(text), { ...CONTENTS, skipped: 0 });
  assert.deepEqual(await contentsOf(fileOf({ games: [], notes: [] }), CATALOGUE), { games: [], notes: [], skipped: 0 });
});

Deno.test("a file that cannot be imported is refused with its cause", async () => {
  const causes = {
    journal_foreign: ["", "name,score\n", "[]", "null", '{"format": 1}', "{ no json"],
    journal_one_game: ['{"format": 1, "game": "dice", "steps": []}'],
    journal_damaged: [
      TEXT.slice(0, -9),
      `// mine\n${TEXT}`,
      TEXT.replace('"notes"', '"notez"'),
      TEXT.replace('"format": 1,', ""),
    ],
    journal_newer: [TEXT.replace('"format": 1', '"format": 2')],
  };
  for (const [code, texts] of Object.entries(causes))
    for (const text of texts) assert.equal(await codeFor(new Blob([text])), code, text);
});

Deno.test("a file above the limit is refused without being read", async () => {
  assert.equal(await codeFor({ size: 100_000_001 } as Blob), "journal_too_large");
});

Deno.test("a game that no screen could show is left out, and the others stay", async () => {
  const faults = [
    { game: "chess" },
    { id: "file" },
    { id: "a/b" },
    { options: { players: 3 } },
    { options: { players: 2, ending: "never" } },
    { options: { players: 2, wild: 1 } },
    { seats: [GAME.seats[0], { ...GAME.seats[1], bot: "constructor" }] },
    { seats: [{ ...GAME.seats[0], name: "" }, GAME.seats[1]] },
    ...[[], [1], [2], [0, 0]].map((own) => ({ own })),
    { winners: [2] },
    { scores: [1] },
    { finished_at: 1e17 },
    ...["2027-02-29", "today", "+002027-01"].map((daily) => ({ daily })),
    { starts_at: 3 },
    { marks: ["new"] },
    { steps: [1] },
  ];
  for (const fault of faults) {
    const found = await withItems([{ ...GAME, ...fault }, GAME, null]);
    assert.deepEqual(found, { games: [GAME], notes: [], skipped: 2 }, JSON.stringify(fault));
  }
});

Deno.test("a damaged study costs only itself, and a missing house rule is at its default", async () => {
  const study = { quality: { choices: 1, mistakes: 2, cost: 0 }, costly: [] };
  const { games } = await withItems([{ ...GAME, study, options: { players: 2 } }]);
  assert.deepEqual(games, [{ ...GAME, study: null, options: { players: 2, ending: "early" } }]);
});

Deno.test("a note cannot pose as a game, or be more than a browser and a server can store", async () => {
  const deep = JSON.parse(`${"[".repeat(50)}${"]".repeat(50)}`);
  const faults = [{ kind: "game" }, { kind: "study" }, { key: "" }, { key: "\ud800" }];
  const values = [null, "text", deep, { text: "x".repeat(16_000) }].map((value) => ({ value }));
  const notes = [...faults, ...values].map((fault) => ({ ...NOTE, ...fault }));
  assert.deepEqual(await withItems([], [...notes, NOTE]), { games: [], notes: [NOTE], skipped: 8 });
});
