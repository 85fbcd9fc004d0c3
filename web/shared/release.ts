/** An open tab notices that its host has a new page, and reloads when nothing would be lost. */

import { useLayoutEffect } from "preact/hooks";
import { files } from "./device/engine.ts";
import { ACTIVE } from "./device/files.ts";
import { knownServiceWorker } from "./service-worker.ts";
import { isAllSaved } from "./storage.ts";

const [LOOK_EVERY, RETRY] = [5 * 60_000, 20_000];
/** So long after a touch or a key, another may be on its way. */
const CALM = 1500;

let objections = 0;
let touchedAt = 0;
let nextLook: ReturnType<typeof setTimeout> | undefined;
let wanted: string | null = null;

/** Holds a reload off for as long as it would lose something. */
export function useNoReload(holds = true): void {
  useLayoutEffect(() => {
    if (!holds) return;
    objections++;
    return () => void objections--;
  }, [holds]);
}

const releaseOf = (page: Document) => page.documentElement.dataset.release;

export async function lookForNewRelease(): Promise<void> {
  const text = await fetch(location.pathname, { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const served = releaseOf(new DOMParser().parseFromString(text, "text/html"));
  // Without a release, the page is not ours: a proxy's, say, or a hotel network's.
  if (!served) return;
  const keeper = await knownServiceWorker();
  if (served === releaseOf(document)) return keeper?.active?.postMessage(`tidy ${served}`);
  keeper?.update().catch(() => {});
  clearTimeout(nextLook);
  nextLook = setTimeout(lookForNewRelease, RETRY); // in case the download is cut off
  const isLooking = wanted !== null;
  wanted = served;
  if (!isLooking) reloadWhenSafe();
}

/** Where a service worker keeps the page, it must first have all of the new release, or a lost line would strand us. */
async function reloadWhenSafe(): Promise<void> {
  const isWhole = !navigator.serviceWorker?.controller || (await (await files.find(ACTIVE))?.text()) === wanted;
  const isCalm = !objections && isAllSaved() && navigator.onLine && Date.now() - touchedAt >= CALM;
  if (isWhole && isCalm) location.reload();
  else setTimeout(reloadWhenSafe, 250);
}

export function watchReleases(): void {
  const touched = () => {
    touchedAt = Date.now();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, touched, true);
  addEventListener("online", lookForNewRelease);
  document.addEventListener("visibilitychange", () => document.hidden || lookForNewRelease());
  setInterval(lookForNewRelease, LOOK_EVERY);
  if (navigator.serviceWorker?.controller) lookForNewRelease(); // this page may have come from what is kept
}
