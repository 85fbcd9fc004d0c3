/** How each seat looks: its portrait and its colour. */

import { BOTS } from "./art/bots.ts";
import { PEOPLE } from "./art/people.ts";
import { CHARACTERS, characterNamed } from "./characters.ts";
import { COLOUR_NAMES, COLOURS } from "./colours.ts";

/** The portraits that people choose from. */
export const PORTRAITS = Object.keys(PEOPLE);

/** What a person has chosen, by the names in `PORTRAITS` and `COLOURS`. */
export interface ChosenLook {
  portrait: string;
  colour: string;
}

export interface Look {
  /** One of `PORTRAITS`, or a bot's character. */
  portrait: string;
  /** As CSS writes it. No two seats of a table have the same. */
  colour: string;
  isBot: boolean;
}

/** As much of a seat as is known. A record has only the name. */
export interface Sitter {
  name: string;
  bot?: string | null;
  portrait?: string | null;
  colour?: string | null;
}

/** How a record names a bot: "Rusty (bot)" or "Bot 1", and "strong bot 1" if it comes from the terminal. */
const BOT_IN_A_RECORD = / \(bot\)$|^(\S+ b|B)ot \d+$/;

/**
 * A chosen portrait is always kept, and a chosen colour unless an earlier seat chose it too. Everything else follows
 * from the names, so every screen draws a table alike, and a person usually looks the same from game to game.
 */
export function looksOf(seats: Sitter[]): Look[] {
  const portraits = portraitsOf(seats);
  const colours = shareOut(
    seats.map(({ colour }, seat) => ({
      chosen: COLOUR_NAMES.find((name) => name === colour),
      choices: startingAt(COLOUR_NAMES, COLOUR_NAMES.indexOf(drawingOf(portraits[seat]).ground)),
    })),
  );
  return seats.map((sitter, seat) => ({
    portrait: portraits[seat],
    colour: COLOURS[colours[seat]],
    isBot: isBot(sitter),
  }));
}

/** For someone who is shown alone. */
export function lookOf(sitter: Sitter): Look {
  return looksOf([sitter])[0];
}

const DRAWINGS = { ...PEOPLE, ...BOTS };

export function drawingOf(portrait: string) {
  return DRAWINGS[portrait as keyof typeof DRAWINGS];
}

function isBot({ name, bot }: Sitter): boolean {
  return bot === undefined ? BOT_IN_A_RECORD.test(name) : bot !== null;
}

function portraitsOf(seats: Sitter[]): string[] {
  const wishes = seats.map((sitter) => {
    const { name, bot, portrait } = sitter;
    if (!isBot(sitter))
      return { chosen: PORTRAITS.find((each) => each === portrait), choices: startingAt(PORTRAITS, hashOf(name)) };
    const firstOfLevel = CHARACTERS.findIndex(({ level }) => level === (bot ?? name.split(" ")[0]));
    const characters = startingAt(CHARACTERS, firstOfLevel < 0 ? 1 : firstOfLevel);
    return { chosen: characterNamed(name)?.name, choices: characters.map((character) => character.name) };
  });
  return shareOut<string>(wishes).map((portrait, seat) => wishes[seat].chosen ?? portrait);
}

/** Gives each seat a different thing while there are enough: what it chose, or else the best choice that is left. */
function shareOut<Thing>(wishes: { chosen?: Thing; choices: Thing[] }[]): Thing[] {
  const given: (Thing | undefined)[] = [];
  const offer = (seat: number, things: (Thing | undefined)[]) => {
    given[seat] ??= things.find((thing) => !given.includes(thing));
  };
  for (const [seat, { chosen }] of wishes.entries()) offer(seat, [chosen]);
  for (const [seat, { choices }] of wishes.entries()) offer(seat, [choices[0]]);
  for (const [seat, { choices }] of wishes.entries()) offer(seat, choices);
  return wishes.map(({ chosen, choices }, seat) => given[seat] ?? chosen ?? choices[0]);
}

function startingAt<Item>(items: Item[], start: number): Item[] {
  return items.map((_, index) => items[(start + index) % items.length]);
}

export function hashOf(text: string): number {
  let hash = 0x811c9dc5; // FNV-1a
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 8;
}
