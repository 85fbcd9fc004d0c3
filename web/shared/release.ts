/** An open tab notices that the server has a new page, and reloads when nothing would be lost. */

import { useLayoutEffect } from "preact/hooks";
import { isAllSaved } from "./storage.ts";

const LOOK_EVERY = 5 * 60_000;
/** So long after a touch or a key, another may be on its way. */
const CALM = 1500;

let objections = 0;
let touchedAt = 0;
let waiting = false;

/** Holds a reload off for as long as it would lose something. */
export function useNoReload(holds = true): void {
  useLayoutEffect(() => {
    if (!holds) return;
    objections++;
    return () => void objections--;
  }, [holds]);
}

/** The names of the built files change with their content. */
function builtFiles(page: Document): string {
  const files = [...page.querySelectorAll("[src^='web/assets/'], [href^='web/assets/']")];
  return files.map((file) => file.getAttribute("src") ?? file.getAttribute("href")).join();
}

export async function lookForNewRelease(): Promise<void> {
  const served = await fetch(location.pathname, { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const files = builtFiles(new DOMParser().parseFromString(served, "text/html"));
  // Without any, the page is not ours: a proxy's, say, or a hotel network's.
  if (!files || files === builtFiles(document) || waiting) return;
  waiting = true;
  const timer = setInterval(() => {
    if (objections || !isAllSaved() || !navigator.onLine || Date.now() - touchedAt < CALM) return;
    clearInterval(timer);
    location.reload();
  }, 250);
}

export function watchReleases(): void {
  const touched = () => {
    touchedAt = Date.now();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, touched, true);
  addEventListener("online", lookForNewRelease);
  document.addEventListener("visibilitychange", () => document.hidden || lookForNewRelease());
  setInterval(lookForNewRelease, LOOK_EVERY);
}
