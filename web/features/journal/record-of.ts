import { characterNamed } from "../../shared/cast/characters.ts";
import type { GameRecord } from "../../shared/wire.ts";
import type { FinishedGame } from "./played.ts";

/** The game as a table's record would give it. */
export function recordOf({ game, options, seats, steps }: FinishedGame): GameRecord {
  const players = seats.map(({ name, bot }) => (bot && characterNamed(name) ? `${name} (bot)` : name));
  return { format: 1, game, options, players, steps };
}
