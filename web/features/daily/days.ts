/** Days as the engine spells them, such as "2027-01-31". They are dates on the person's calendar, with no time zone. */

const DAY = 24 * 3600_000;

/** In minutes: how far this device's clock is ahead of UTC. */
export const utcOffset = () => -new Date().getTimezoneOffset();

export const today = () => dayInUtc(Date.now() + utcOffset() * 60_000);

/** It counts in UTC, where no day is made longer or shorter by daylight saving. */
export const daysLater = (day: string, days: number) => dayInUtc(Date.parse(day) + days * DAY);

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysLater(text, 0) === text;
}

/** The day whose daily game has this luck text, if the text says that it is one's. */
export function dayOfLuck(luck: string): string | null {
  const day = /^daily-(.{10})-/.exec(luck)?.[1];
  return day && isDay(day) ? day : null;
}

const dayInUtc = (time: number) => new Date(time).toISOString().slice(0, 10);
