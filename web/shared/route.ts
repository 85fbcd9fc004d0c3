/** What a screen gets: the parts of the address after its name. */
export interface Routed {
  path: string[];
}

/** No address of ours has any other character, so the rest is what a chat or a tracker has added to a link. */
const OURS = /^#(?:device\.[\w-]+(?:\.\d+)?|[\w/-])*/;

/** The address of the screen that is shown. A browser tells of a new one only a moment after it has changed. */
let shown = "";

/** The screen's name and its path. */
export function readAddress(): string[] {
  // An invite names its game for the preview in a chat. Later games of the evening may be others.
  if (location.search.startsWith("?game=")) history.replaceState(history.state, "", location.pathname + location.hash);
  shown = location.hash;
  const hash = OURS.exec(shown)?.[0] ?? "";
  if (hash !== shown) showAddress(hash);
  return hash.replace(/^#\/?/, "").split("/");
}

/** Changes the address bar and the history's entry, and stays on the screen, unless the user has just left it. */
export function showAddress(hash: string): void {
  if (location.hash !== shown) return;
  history.replaceState(history.state, "", hash);
  shown = location.hash;
}

export const isTelevision = () => location.hash.split("/")[1] === "tv";
