/** The bots' characters. The server gives them these names; those of one level play alike. */

import type { BOTS } from "./art/bots.ts";

export interface Character {
  name: keyof typeof BOTS;
  level: string;
}

const NAMES_BY_LEVEL: Record<string, Character["name"][]> = {
  random: ["Wobble"],
  casual: ["Rusty", "Pixel", "Blip"],
  skilled: ["Bolt", "Nimbus"],
  strong: ["Turbo", "Morse", "Radar"],
  expert: ["Sonar", "Volta", "Okto"],
};

/** The weakest come first. */
export const CHARACTERS: Character[] = Object.entries(NAMES_BY_LEVEL).flatMap(([level, names]) =>
  names.map((name) => ({ name, level })),
);

/** The character in a bot's name, which may go on with a number or, in a record, with "(bot)". */
export function characterNamed(botName: string): Character | undefined {
  return CHARACTERS.find(({ name }) => name === botName.split(" ")[0]);
}
