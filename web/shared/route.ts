/** What a screen gets: the parts of the address after its name. */
export interface Routed {
  path: string[];
}

/** No address of ours has any other character, so the rest is what a chat or a tracker has added to a link. */
const OURS = /^#(?:device\.[\w-]+(?:\.\d+)?|[\w/-])*/;

/** The screen's name and its path. */
export function readAddress(): string[] {
  const hash = OURS.exec(location.hash)?.[0] ?? "";
  if (hash !== location.hash) showAddress(hash);
  return hash.replace(/^#\/?/, "").split("/");
}

/** Changes the address bar and the history's entry, and stays on the screen. */
export function showAddress(hash: string): void {
  history.replaceState(history.state, "", hash);
}
