/** In the order of the option that counts them. */
export const SPECIALS = ["joker", "switch", "zap", "no"];

/** The card that a step plays or parts with. A step that needs none gives its own name. */
export function cardOf(step: string): string {
  const [kind, card] = step.split(" ");
  return ["play", "give", "hand", "draw"].includes(kind) ? card : kind;
}

/** What a step uses: the cards that it takes from the hand, the row's value that a Switch takes, and a joker's value. */
export function piecesOf(step: string): { cards: string[]; taken?: number; value?: number } {
  const [kind, first, second, third] = step.split(" ");
  if (kind === "switch") return { cards: [kind, second], taken: Number(first), value: Number(third) };
  return { cards: [cardOf(step)], value: kind === "joker" ? Number(first) : undefined };
}

/** A card's height over its width. */
export const CARD_SHAPE = 1.4;
/** The highest number on a card. */
export const VALUES = 11;
