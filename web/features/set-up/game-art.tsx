import "./game-art.css";
import { useMemo } from "preact/hooks";
import { gameNamed } from "../../games/index.ts";

/** A game's cover, which fills whatever box the styles give it. Its name always stands nearby, so it is not read out. */
export function GameArt({ game }: { game: string }) {
  const { Cover } = gameNamed(game);
  return useMemo(
    () => (
      <span class={`game-art ${game}`} aria-hidden="true">
        <Cover />
      </span>
    ),
    [game],
  );
}
