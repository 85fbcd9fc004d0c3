/** What a table lets its viewer hear and feel. */

import { useLayoutEffect } from "preact/hooks";
import type { GameEvent, View } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";
import { newsIn, type Picture } from "./model/playback.ts";
import { isWon } from "./result.tsx";
import { vibrate } from "./sounds/vibration.ts";
import { hush, playShow, sound } from "./sounds.ts";

/** `ended` is the view of the result, from when that is shown. Its seat is null unless the screen is one player's. */
export function useSounds(game: GamePage, picture: Picture | undefined, isMyTurn: boolean, ended?: View): void {
  const events: GameEvent[] = picture ? newsIn(picture) : [];
  const cues = () => (picture ? events.flatMap((event) => game.beat(event, picture.view).sounds ?? []) : []);
  useLayoutEffect(() => playShow(cues()), [picture]);
  useLayoutEffect(() => hush, []);

  const hasTurnCome = isMyTurn && events.some((event) => "step" in event && event.seat !== picture?.view.actor);
  useLayoutEffect(() => {
    if (!hasTurnCome || document.hidden) return; // a hidden tab has called already
    sound("turn", 400);
    vibrate(cues().some(([name]) => name === "call") ? "call" : "turn");
  }, [hasTurnCome]);

  // A game that was over when it was opened has no news, and one that was given up has no winners.
  const hasJustEnded = Boolean(ended?.winners.length && events.length);
  useLayoutEffect(() => {
    if (!hasJustEnded || !ended) return;
    hush();
    sound(isWon(ended) ? "win" : "loss");
    if (isWon(ended)) vibrate("win");
  }, [hasJustEnded]);
}
