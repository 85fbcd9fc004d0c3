import assert from "node:assert/strict";
import type { Played } from "../features/journal/played.ts";
import { ladderOf, nextOn, tableFor } from "../features/record/ladder.ts";
import { EVERYTHING, endOf, matcherFor, type Search } from "../features/record/search.ts";
import { isClearWin, noStanding, ratingOf, reasonsUnrated, withGame } from "../features/record/standing.ts";
import anchors from "../games/help/anchors.json" with { type: "json" };
import { characterNamed } from "../shared/cast/characters.ts";
import { range } from "../shared/lists.ts";

const LADDER = ladderOf(anchors);
const [WIN, SHARED, LOSS] = [
  { scores: [3, 2, 1, 0], winners: [0] },
  { scores: [3, 3, 1, 0], winners: [0, 1] },
  { scores: [0, 3, 1, 1], winners: [1] },
];

function game(changes: Partial<Played> = {}, opponents = ["Rusty", "Pixel", "Blip"]): Played {
  const seats = ["Ada", ...opponents].map((name) => ({ name, bot: characterNamed(name)?.level ?? null }));
  return { id: "one", game: "help", options: {}, seats, own: [0], unrated: [], ...WIN, ...changes } as Played;
}

const standingAfter = (...games: Played[]) =>
  games.reduce((sum, each) => withGame(sum, each, anchors), noStanding(anchors));
const nextAfter = (...games: Played[]) => nextOn(LADDER, standingAfter(...games), anchors)?.name;

Deno.test("the usual rules and those of the box are rated, and everything else says why it is not", () => {
  const why = (changes: Partial<Played>, opponents?: string[]) => reasonsUnrated(game(changes, opponents), anchors);
  for (const rules of anchors.rules) assert.deepEqual(why({ options: { ...rules, players: 4 } }), []);
  assert.deepEqual(why({ options: { zap: "remove_last" } }), ["house_rules"]);
  assert.deepEqual(why({ options: { specials: [7, 7, 3, 7] }, unrated: ["hints"] }), ["hints", "house_rules"]);
  assert.deepEqual(why({}, ["Bo", "Rusty", "Pixel"]), ["other_people"]);
  const strangers = game().seats.map((seat) => ({ ...seat, bot: seat.bot && "constructor" }));
  assert.deepEqual(why({ seats: strangers }), ["unknown_bot"]);
});

Deno.test("a game that is not rated counts in the results, and moves neither the rating nor the ladder", () => {
  const { played, won, rated, ratings, beaten, unaided } = standingAfter(
    game({ id: "hinted", unrated: ["hints"] }),
    game({ id: "short", options: { target: 1 }, ...LOSS }),
    game({ id: "given up", ending: "abandoned", winners: [], unrated: ["no_result"] }),
    game({ id: "on the sofa", own: [0, 1], unrated: ["several_seats"] }),
  );
  assert.deepEqual([played, won, rated, ratings.length, beaten, unaided], [2, 1, 0, 1, [], ["short"]]);
});

Deno.test("a win is clear only if it is rated and nobody shares it", () => {
  const games = [game(), game(SHARED), game(LOSS), game({ unrated: ["takebacks"] }), game({ options: { target: 1 } })];
  assert.deepEqual(
    games.map((each) => isClearWin(each, anchors)),
    [true, false, false, false, false],
  );
});

Deno.test("the person's seat makes no difference, and a better opponent does", () => {
  const ratingFrom = (played: Played) => ratingOf(standingAfter(played)).mu;
  const first = game({ scores: [2, 3, 1, 0], winners: [1] }, ["Turbo", "Rusty", "Bolt"]);
  const last = { ...first, own: [3], seats: [...first.seats].reverse(), scores: [0, 1, 3, 2], winners: [2] };
  assert.equal(ratingFrom(last), ratingFrom(first));
  assert.ok(ratingFrom(first) > ratingFrom(game({ scores: [2, 3, 1, 0], winners: [1] })));
});

Deno.test("a standing stays small however many games it covers", () => {
  const sizeAfter = (games: number) => JSON.stringify(standingAfter(...range(games).map(() => game()))).length;
  assert.ok(sizeAfter(2000) < 1.1 * sizeAfter(100));
});

Deno.test("each clear win at the offered table climbs the ladder, to its top", () => {
  const games: Played[] = [];
  const met: string[] = [];
  for (let next = nextAfter(); next; next = nextAfter(...games)) {
    const table = tableFor(LADDER, LADDER.find(({ name }) => name === next) ?? LADDER[0], 3).map(({ name }) => name);
    assert.deepEqual([table[0], new Set(table).size], [next, 3]);
    assert.equal(nextAfter(...games, game(SHARED, table), game(LOSS, table)), next);
    met.push(next);
    games.push(game({}, table));
  }
  assert.deepEqual(
    met,
    [LADDER[0], ...LADDER.slice(3)].map(({ name }) => name),
  );
});

Deno.test("a level has a rung only if it is better than the one below", () => {
  const rungs = (expert: number) => [
    ...new Set(ladderOf({ ...anchors, levels: { ...anchors.levels, expert } }).map(({ level }) => level)),
  ];
  assert.deepEqual(rungs(anchors.levels.strong), ["casual", "skilled", "strong"]);
  assert.deepEqual(rungs(anchors.levels.strong + 16), ["casual", "skilled", "strong", "expert"]);
});

Deno.test("weaker bots are passed over only by beating a table without any of them", () => {
  assert.equal(nextAfter(game({}, ["Turbo", "Bolt", "Morse"])), "Nimbus");
  assert.equal(nextAfter(game({}, ["Turbo", "Bolt", "Rusty"])), "Pixel");
});

Deno.test("a search finds names as people type them, levels, and results", () => {
  const games = [
    game({ id: "friends", ...SHARED }, ["Zoë", "Strauß", "Rusty"]),
    game({ id: "hard", ...LOSS, daily: "2027-01-02" }, ["Turbo", "Morse", "Radar"]),
    game({ id: "race", game: "uitbrekers" }),
  ];
  const knowledge = { isRated: ({ id }: Played) => id !== "friends", levelInWords: (level: string) => `${level} bot` };
  const found = (search: Partial<Search>) =>
    games.filter(matcherFor({ ...EVERYTHING, ...search }, knowledge)).map(({ id }) => id);
  assert.deepEqual(found({ names: " zoe, STRAUSS " }), ["friends"]);
  assert.deepEqual(found({ names: "strong" }), ["hard"]);
  assert.deepEqual(found({ names: "rus", game: "uitbrekers" }), ["race"]);
  assert.deepEqual(found({ names: "(.*" }), []);
  assert.deepEqual(found({ kind: "won" }), ["friends", "race"]);
  assert.deepEqual([found({ kind: "lost" }), found({ kind: "daily" })], [["hard"], ["hard"]]);
  assert.deepEqual(found({ kind: "unrated" }), ["friends"]);
  assert.deepEqual([endOf("2027-01-31"), endOf("")], [new Date(2027, 1, 1).getTime(), undefined]);
});
