import type { ComponentChildren } from "preact";
import type { Sitter } from "../../shared/cast/looks.ts";
import { t } from "../../shared/texts.ts";
import { Faces } from "../set-up/faces.tsx";
import { GameArt } from "../set-up/game-art.tsx";

interface GameEntryProps {
  /** Its `data-key`. */
  id: string;
  href: string;
  game: string;
  seats: Sitter[];
  /** They stand beside the game's name. */
  badges?: ComponentChildren;
  /** The lines under the game's name. */
  children: ComponentChildren;
}

/** The link to a game in a list, with its cover and the portraits of its players. */
export function GameEntry({ id, href, game, seats, badges, children }: GameEntryProps) {
  return (
    <a href={href} data-key={id}>
      <GameArt game={game} />
      <span class="words">
        <span class="headline">
          <strong>{t(`${game}.title`)}</strong> <Faces of={seats} /> {badges}
        </span>
        {children}
      </span>
    </a>
  );
}
