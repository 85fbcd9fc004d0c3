import { useLayoutEffect } from "preact/hooks";
import { useHidden } from "./hooks.ts";

/**
 * Keeps the display on. A browser ends the lock when the page is hidden, so it is taken again when the page returns.
 * A browser may have no such lock, or refuse it to save power. Safari gives the first one only after a touch.
 */
export function useWakeLock(isWanted: boolean): void {
  const isHeld = !useHidden() && isWanted;
  useLayoutEffect(() => {
    if (!isHeld) return;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const take = () => {
      lock = lock
        .then((held) => (held?.released === false ? held : navigator.wakeLock?.request("screen")))
        .catch(() => undefined);
    };
    take();
    addEventListener("click", take, true);
    return () => {
      removeEventListener("click", take, true);
      lock.then((held) => held?.release());
    };
  }, [isHeld]);
}
