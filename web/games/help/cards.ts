/** In the order of the option that counts them. */
export const SPECIALS = ["joker", "switch", "zap", "no"];
