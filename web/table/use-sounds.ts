import { useLayoutEffect } from "preact/hooks";
import { paced } from "../shared/settings.ts";
import type { GameEvent } from "../shared/wire.ts";
import type { GamePage } from "./game.ts";
import { newsIn, type Picture } from "./model/playback.ts";
import { sound } from "./sounds.ts";

export function useSounds(game: GamePage, picture: Picture | undefined, isMyTurn: boolean): void {
  const events: GameEvent[] = picture ? newsIn(picture) : [];
  useLayoutEffect(() => {
    const cues = picture ? events.flatMap((event) => game.beat(event, picture.view).sounds ?? []) : [];
    for (const [name, delay = 0] of cues) sound(name, paced(delay));
  }, [picture]);
  const hasTurnCome = isMyTurn && events.some((event) => "step" in event && event.seat !== picture?.view.actor);
  useLayoutEffect(() => {
    if (hasTurnCome && !document.hidden) sound("turn", 400); // a hidden tab has called already
  }, [hasTurnCome]);
}
