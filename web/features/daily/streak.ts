/** On how many days in a row the person has finished a daily game. */

import { daysLater } from "./days.ts";
import type { Attempt } from "./first-attempts.ts";

/** After a flight, today can be up to two dates before one that has been played. */
const MOST_DAYS_AHEAD = 2;
/** In minutes. A clock that moves forward so far has travelled, and a whole date may have passed on the way. */
const LONG_JOURNEY = 3 * 60;

type Tried = Pick<Attempt, "isOver" | "result" | "offset">;

/** A game counts for its own day, whenever it was finished. `offset` is the clock's now, as `utcOffset` gives it. */
export async function streakOn(today: string, offset: number, triedOn: (day: string) => Promise<Tried[]>) {
  const finishedOn = async (day: string) => (await triedOn(day)).filter(({ result }) => result);
  let [length, offsetAfter] = [0, offset];
  for (let day = daysLater(today, MOST_DAYS_AHEAD); ; day = daysLater(day, -1)) {
    const finished = await finishedOn(day);
    if (finished.length) {
      length++;
      offsetAfter = Math.max(...finished.map((attempt) => attempt.offset ?? Number.NEGATIVE_INFINITY));
    } else if (day < today) {
      const isStillOn = day === daysLater(today, -1) && (await triedOn(day)).some(({ isOver }) => !isOver);
      const before = await finishedOn(daysLater(day, -1));
      const wasSkipped = before.some((attempt) => offsetAfter - (attempt.offset ?? offsetAfter) >= LONG_JOURNEY);
      if (!isStillOn && !wasSkipped) return length;
    }
  }
}
