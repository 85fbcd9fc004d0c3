/** What this browser remembers. Where it refuses to, things last until the page is closed. */

const unsaved = new Map<string, unknown>();

export function recall<T>(key: string, fallback: T): T {
  if (unsaved.has(key)) return (unsaved.get(key) as T) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(`spieltisch.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`spieltisch.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Whether a reload would find all that has been remembered. */
export function isAllSaved(): boolean {
  return unsaved.size === 0;
}
