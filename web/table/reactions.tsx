import type { GamePage } from "./game.ts";
import type { Picture } from "./model/playback.ts";

/** A bot's occasional remark, beside its face. It lies over the board. */
export function Reactions(_: { game: GamePage; picture: Picture; names: string[] }) {
  return null;
}
