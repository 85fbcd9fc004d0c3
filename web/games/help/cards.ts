/** In the order of the option that counts them. */
export const SPECIALS = ["joker", "switch", "zap", "no"];

/** The card that a step plays or parts with. A step that needs none gives its own name. */
export function cardOf(step: string): string {
  const [kind, card] = step.split(" ");
  return ["play", "give", "hand", "draw"].includes(kind) ? card : kind;
}
