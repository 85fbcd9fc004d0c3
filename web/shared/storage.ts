/** What this browser remembers. If its storage is full or blocked, the tab keeps things, or at least the open page. */

import { signal } from "@preact/signals";

/** How long something lasts: for good, until the tab is closed, or until a reload. */
type Life = "browser" | "tab" | "page";

type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Copies of what the server or a file has too. They make room for anything else. */
const EXPENDABLE = ["record", "list", "catalogue"];

/** The history's entry survives a reload even where a site may store nothing. Each new entry gets a copy. */
let inHistory: Record<string, string> = history.state?.spieltisch ?? {};
const stamp = (kept: Record<string, string>) => {
  history.replaceState({ ...history.state, spieltisch: kept }, "");
  inHistory = kept;
};
const historyShelf: Shelf = {
  getItem: (name) => inHistory[name] ?? null,
  setItem: (name, text) => stamp({ ...inHistory, [name]: text }),
  removeItem(name) {
    const { [name]: removed, ...rest } = inHistory;
    if (removed) stamp(rest);
  },
};
for (const type of ["hashchange", "popstate"])
  addEventListener(type, () => Object.keys(inHistory).length && succeeds(() => stamp(inHistory)));

/** The best first. Even naming one throws where it is blocked. */
const SHELVES: (() => Shelf)[] = [() => localStorage, () => sessionStorage, () => historyShelf];
const unsaved = new Map<string, string>();
const mishaps = signal(0);

export function recall<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(unsaved.get(key) ?? find(key)?.text ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  const put = (shelf: () => Shelf) =>
    succeeds(() => (value === null ? shelf().removeItem(nameOf(key)) : shelf().setItem(nameOf(key), text)));
  if (!EXPENDABLE.includes(key) && !put(SHELVES[0]))
    for (const other of EXPENDABLE) succeeds(() => localStorage.removeItem(nameOf(other)));
  const place = SHELVES.findIndex(put);
  if (place < 0) unsaved.set(key, text);
  else unsaved.delete(key);
  for (const worse of place < 0 ? [] : SHELVES.slice(place + 1)) succeeds(() => worse().removeItem(nameOf(key)));
  if (place !== 0) mishaps.value = mishaps.peek() + 1;
}

/** Calls `listener` whenever another tab has changed what is stored under this key. */
export function whenStoredElsewhere(key: string, listener: () => void): void {
  addEventListener("storage", (event) => event.key === nameOf(key) && listener());
}

/** A component that asks this follows its changes. */
export function lifeOf(key: string): Life {
  void mishaps.value;
  return unsaved.has(key) ? "page" : find(key)?.place ? "tab" : "browser";
}

/** Whether a reload would find all that has been remembered. */
export function isAllSaved(): boolean {
  return unsaved.size === 0;
}

/** A worse shelf has something only while that is newer than a better one's. */
function find(key: string): { text: string; place: number } | null {
  let found = null;
  for (const [place, shelf] of SHELVES.entries())
    succeeds(() => {
      const text = shelf().getItem(nameOf(key));
      if (text !== null) found = { text, place };
    });
  return found;
}

function nameOf(key: string): string {
  return `spieltisch.${key}`;
}

function succeeds(attempt: () => void): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
