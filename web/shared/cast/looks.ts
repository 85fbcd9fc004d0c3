/** How each seat looks: its portrait and its colour. */

/** Dark ink can be read on each of them, and each stands out from both boards. */
export const COLOURS = {
  coral: "#ff8a73",
  sky: "#6cc4ff",
  lime: "#a8dd5a",
  lilac: "#c5a3ff",
  apricot: "#ffbd66",
  mint: "#62e0c4",
  rose: "#ff9ccb",
  pearl: "#dfe4ee",
};

export interface Look {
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

export function looksOf(seats: Sitter[]): Look[] {
  return seats.map(({ bot }, seat) => ({ portrait: "", colour: Object.values(COLOURS)[seat], isBot: Boolean(bot) }));
}
