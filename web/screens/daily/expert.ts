/** How `expert` does in the person's seat. The server or the device plays that game in parts. */

import type { Result } from "../../features/daily/first-attempts.ts";
import { notesOf } from "../../features/journal/notes.ts";
import type { Played } from "../../features/journal/played.ts";
import { ask } from "../../shared/api.ts";
import type { Schemas } from "../../shared/wire.ts";

type Game = Schemas["ExpertResult"];

const isNumbers = (value: unknown) => Array.isArray(value) && value.every(Number.isInteger);
const notes = notesOf("expert", (value): value is Result => {
  const { scores, winners } = value as Result;
  return isNumbers(scores) && scores.length > 1 && isNumbers(winners);
});
const underWay = new WeakMap<AbortSignal, Promise<Game | undefined>>();

/** It is worked out once, and then stays as it was, also when a later release has other bots. */
export async function expertsResult(played: Played, wanted: AbortSignal): Promise<Result | undefined> {
  const key = `${played.daily}/${played.game}`;
  const known = await notes.find(key);
  const game = known ? undefined : await expertsGame(played, wanted);
  if (game) await notes.keep(key, { scores: game.scores, winners: game.winners });
  return known ?? game;
}

/** Callers with the same signal share the work, so asking again adds none. There is no game once it is aborted. */
export function expertsGame({ game, daily, luck }: Played, wanted: AbortSignal): Promise<Game | undefined> {
  const play = async () => {
    while (!wanted.aborted) {
      const { result } = await ask<Schemas["ExpertGame"]>("api/daily/expert", { body: { game, daily, luck } });
      if (result) return result;
    }
  };
  const playing = underWay.get(wanted) ?? play();
  underWay.set(wanted, playing);
  playing.catch(() => underWay.delete(wanted));
  return playing;
}
