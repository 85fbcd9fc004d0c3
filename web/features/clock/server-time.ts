/** A deadline is by the server's clock, from which this device's may be far off. */

let serverAhead = 0;

export function noteServerTime(now: string): void {
  serverAhead = Date.parse(now) - Date.now();
}

/** In milliseconds; below zero once it has passed. */
export function timeUntil(deadline: string): number {
  return Date.parse(deadline) - Date.now() - serverAhead;
}
