import type { Sitter } from "../../shared/cast/looks.ts";
import { Faces } from "../set-up/faces.tsx";
import { GameArt } from "../set-up/game-art.tsx";

/** The top of a card about a game, or about several: the cover, with the players gathered at its edge. */
export function Poster({ game, seats }: { game: string | string[]; seats?: Sitter[] }) {
  return (
    <div class="poster">
      <div>
        {[game].flat().map((name) => (
          <GameArt key={name} game={name} />
        ))}
      </div>
      {seats && <Faces of={seats} />}
    </div>
  );
}
