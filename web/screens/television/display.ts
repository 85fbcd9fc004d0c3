import { useLayoutEffect, useState } from "preact/hooks";
import { useWindowEvent } from "../../shared/hooks.ts";

export function useVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useWindowEvent("visibilitychange", () => setVisible(!document.hidden));
  return isVisible;
}

/** Keeps the display on, where the browser can. A browser ends the lock when the page is hidden, so it is renewed. */
export function useAwake(): void {
  const isVisible = useVisible();
  useLayoutEffect(() => {
    // The request fails on a low battery, for example. The display then sleeps as it usually does.
    const lock = isVisible ? navigator.wakeLock?.request("screen").catch(() => null) : null;
    return () => void lock?.then((held) => held?.release());
  }, [isVisible]);
}
