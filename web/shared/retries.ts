import type { Cancel, Clock } from "./clock.ts";
import { asRefusal, type Refused } from "./refused.ts";

/** From here on, an answer counts as late. */
export const LATE = 2000;
const PATIENCE = 6000;
const [FIRST_RETRY, LAST_RETRY] = [500, 4000];

interface Outcomes<T> {
  answered(value: T): void;
  refused(refusal: Refused): void;
  /** There is no answer yet, and the request will be made again. */
  late(failure: Refused | null): void;
}

/**
 * Makes a request until it is answered or refused for good, so it must be one that is safe to repeat.
 * An attempt that hangs is left running beside the next: on a very slow line it may still be the first to arrive.
 */
export function withRetries<T>(clock: Clock, request: () => Promise<T>, on: Outcomes<T>): Cancel {
  let wanted = true;
  let retry = FIRST_RETRY;
  let cancelNext: Cancel = () => {};
  const cancelLate = clock.after(LATE, () => on.late(null));

  function cancel() {
    wanted = false;
    cancelNext();
    cancelLate();
  }

  function attemptIn(milliseconds: number) {
    cancelNext();
    cancelNext = clock.after(milliseconds, attempt);
  }

  function attempt() {
    attemptIn(PATIENCE);
    request().then(succeed, fail);
  }

  function succeed(value: T) {
    if (!wanted) return;
    cancel();
    on.answered(value);
  }

  function fail(error: unknown) {
    if (!wanted) return;
    const refusal = asRefusal(error);
    if (!refusal.isPassing) {
      cancel();
      return on.refused(refusal);
    }
    cancelLate();
    attemptIn(retry);
    retry = Math.min(2 * retry, LAST_RETRY);
    on.late(refusal);
  }

  attempt();
  return cancel;
}
