/** How a table calls its player when the board does not: behind a curtain, in a hidden tab, or with a question. */

import { useLayoutEffect } from "preact/hooks";
import { type Call, useHidden } from "../../shared/hooks.ts";
import { useWakeLock } from "../../shared/wake-lock.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { awaited } from "../../table/model/session.ts";
import type { Showing } from "../../table/model/showing.ts";
import { vibrate } from "../../table/sounds/vibration.ts";
import { sound } from "../../table/sounds.ts";
import { dismissNotice } from "./dismissing.ts";

/** Makes the sound, keeps the screen awake, and gives what the tab is to say. */
export function useCall(latest: Snapshot, held: number[], showing: Showing): Call {
  const isHidden = useHidden();
  const isAwaited = awaited(latest, held).length > 0;
  const curtainFor = showing.is === "curtain" ? showing.seat : null;
  const question = latest.proposal?.waiting_for.some((seat) => held.includes(seat));

  useLayoutEffect(() => {
    // A tab in the background gets few timers, so the board there is slow to catch up.
    if (isAwaited && isHidden) sound("turn");
  }, [isAwaited]);
  useLayoutEffect(() => {
    if (curtainFor === null || isHidden) return;
    sound("turn");
    vibrate("turn");
  }, [curtainFor]);
  useLayoutEffect(() => {
    if (!isHidden) dismissNotice(latest.id);
  }, [isHidden]);
  // Also in a hidden tab, when the move has been made on another device.
  const isCalled = isAwaited || Boolean(question);
  useLayoutEffect(() => (isCalled ? () => void dismissNotice(latest.id) : undefined), [isCalled]);
  useWakeLock(!latest.is_over);

  const isBehindSomething = curtainFor !== null || showing.is === "interlude" || (isHidden && showing.is !== "sending");
  return question ? "consent" : isAwaited && isBehindSomething;
}
