/** The page's side of its service worker. */

/** Nothing where the browser allows none: over plain HTTP, or in some private windows. */
export async function registerServiceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.register("service-worker.js");
}

/** Fails if it cannot be installed. */
export async function activeServiceWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await registerServiceWorker();
  const worker = registration?.active ?? registration?.installing ?? registration?.waiting;
  if (!registration || !worker) throw new Error("No service worker");
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The service worker has not been installed");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return registration;
}

export async function knownServiceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.getRegistration().catch(() => undefined);
}

/** There, a page gets notices and keeps its storage only once it is on the home screen. An iPad calls itself a Mac. */
export function isInATabOnIos(): boolean {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 && !isInstalled();
}

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}
