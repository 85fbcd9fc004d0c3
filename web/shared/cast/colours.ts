/** The seats' colours. Dark ink can be read on each of them, and each stands out from both boards. */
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
export type ColourName = keyof typeof COLOURS;
export const COLOUR_NAMES = Object.keys(COLOURS) as ColourName[];
