/** Which rules hold at a table, and the pictures for them. Neither names a card that its deck lacks. */

import { range } from "../../shared/lists.ts";
import type { Schemas } from "../../shared/wire.ts";
import { SPECIALS } from "./cards.ts";

type Options = Schemas["HelpOptions"];

export interface Chapter {
  name: string;
  /** Cards in a line: "7", "joker 5", a special's name, "_" for an empty place, "help", or a sign such as "→". */
  figure?: string[];
  /** Each rule with its source, or with `false` if it does not hold. */
  sources: Record<string, string | false>;
}

const USUAL_DECK = "2,3,4,5,6,7,8,9,10,11,12,7,7,7,7";
const LONGEST_ROW = 8;

/** The cards that are in the deck, and how often. */
export function deckOf({ numbers, specials }: Options): Map<string, number> {
  const names = [...numbers.map((_, index) => String(index + 1)), ...SPECIALS];
  return new Map([...numbers, ...specials].flatMap((count, index) => (count > 0 ? [[names[index], count]] : [])));
}

/** Rising. A form that is half filled in may have too few for a game, and then gets all. */
export function numbersOf(options: Options): string[] {
  const numbers = [...deckOf(options).keys()].filter(Number);
  return numbers.length < 3 ? options.numbers.map((_, index) => String(index + 1)) : numbers;
}

export function chapters(options: Options): Chapter[] {
  const { players, target, hand_size, row_length, specials } = options;
  const [deck, numbers] = [deckOf(options), numbersOf(options)];
  const [low, middle, high] = [0.1, 0.5, 0.9].map((part) => numbers[Math.floor(part * numbers.length)]);
  const row = (...cards: string[]) => range(Math.min(row_length, LONGEST_ROW)).map((place) => cards[place] ?? "_");
  const unlessChanged = (isUsual: boolean) => (isUsual ? "D" : "O");
  const isUsualDeck = String([options.numbers, specials]) === USUAL_DECK;
  const [clears, hasRounds] = [options.zap === "close_row", target > 1];
  const handsOver = options.helping === "caller_plays";
  const rescue: Chapter["sources"] = handsOver
    ? { hands: "P", compulsory: "P", shown: "A", next: "A" }
    : { rescue: "D", gift: "P", after: "A" };
  const all: Chapter[] = [
    { name: "aim", sources: { gist: "D", win: unlessChanged(target === 3), shared: "P" } },
    {
      name: "turn",
      figure: [...row(low, middle), "←", high],
      sources: { hand: unlessChanged(hand_size === 4), play: "D", clear: unlessChanged(row_length === 6) },
    },
    {
      name: "call",
      figure: [numbers[numbers.length - 1], "_", "←", "help"],
      sources: { stuck: "D", asked: "D", ...rescue, sorry: "D" },
    },
    {
      name: "joker",
      figure: [low, `joker ${middle}`, high],
      sources: { any: "D", range: "P", keeps: "A", counts: "A" },
    },
    {
      name: "switch",
      figure: [low, high, "+", "switch", "→", low, middle],
      sources: { trade: "D", discard: "P", place: "A", joker: deck.has("joker") && "A", handed: handsOver && "A" },
    },
    {
      name: "zap",
      figure: [low, high, "+", "zap", "→", clears ? "_" : low, "_"],
      sources: clears ? { clears: "D", empty: "A" } : { last: "P" },
    },
    {
      name: "no",
      figure: ["no"],
      sources: {
        rest: "D",
        alone: (deck.get("no") ?? 0) >= players - 1 && "D",
        [handsOver ? "handed" : "helper"]: "A",
      },
    },
    {
      name: "round",
      sources: {
        lead: "D",
        scorers: hasRounds && "D",
        open: "P",
        tie: "A",
        noNumbers: specials.reduce((sum, count) => sum + count) >= hand_size && "A",
        [hasRounds ? "direction" : "clockwise"]: "D",
        reshuffle: "A",
      },
    },
    {
      name: "deck",
      sources: {
        players: numbers.length === options.numbers.length ? "P" : "O",
        total: isUsualDeck && "D",
        high: isUsualDeck && "P",
        counts: isUsualDeck ? "A" : "O",
        secrets: "A",
      },
    },
  ];
  return all.filter(({ name }) => deck.has(name) || !SPECIALS.includes(name));
}
