/** The page's AudioContext. It starts at a touch, and sleeps while there is nothing to play. */

import { settings } from "../../shared/settings.ts";

/** A running context keeps the processor busy even in silence. A wireless loudspeaker is slow to wake, though. */
const SLEEP_AFTER = 8000;

let audio: AudioContext | undefined;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;
let silentFrom = 0;
let starting: Promise<void> | undefined;

/** Safari lets sound start, and go on after a call or a locked screen, only during a touch or a key. */
export function unlock(): void {
  if (!settings.peek().sound) return;
  // Making the context takes long, so the touch is answered first. Safari counts a short timer as part of the touch.
  starting ??= new Promise((started) =>
    setTimeout(() => {
      audio = new AudioContext();
      started();
    }, 200),
  );
  wake(0);
}

/** Gives the context once it runs, and keeps it running for so many milliseconds. Before a touch there is none. */
export async function wake(milliseconds: number): Promise<AudioContext | undefined> {
  if (!audio) await starting;
  if (!audio) return undefined;
  silentFrom = Math.max(silentFrom, performance.now() + milliseconds);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => audio?.suspend().catch(ignore), silentFrom - performance.now() + SLEEP_AFTER);
  // Also while it says that it runs, since it may be on its way to sleep.
  await audio.resume().catch(ignore);
  return audio.state === "running" ? audio : undefined;
}

/** The browser blocks sound, or the page is being left. */
function ignore(): void {}
