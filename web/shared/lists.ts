/** What arrays lack, in Safari 15 or everywhere. */

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function last<T>(items: readonly T[]): T | undefined {
  return items[items.length - 1];
}

export function lastIndexWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let index = items.length - 1;
  while (index >= 0 && !holds(items[index])) index--;
  return index;
}

export function replaced<T>(items: readonly T[], place: number, item: T): T[] {
  return items.map((old, index) => (index === place ? item : old));
}

export function present<T>(items: readonly (T | null | undefined | false | "")[]): T[] {
  return items.filter((item): item is T => item !== null && item !== undefined && item !== false && item !== "");
}
