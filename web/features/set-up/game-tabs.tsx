import { GameTile } from "./tile.tsx";
import "./game-tabs.css";

interface Props {
  label: string;
  games: string[];
  chosen: string;
  choose: (game: string) => void;
}

/** Chooses the game that the rest of a screen is about. */
export function GameTabs({ label, games, chosen, choose }: Props) {
  return (
    <div class="game-tabs" role="radiogroup" aria-label={label}>
      {games.map((name) => (
        <GameTile key={name} name={name} isChosen={name === chosen} choose={() => choose(name)} />
      ))}
    </div>
  );
}
