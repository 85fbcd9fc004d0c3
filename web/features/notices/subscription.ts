/** This browser's subscription to notices. */

import { computed, effect, signal } from "@preact/signals";
import { ask } from "../../shared/api.ts";
import { realClock } from "../../shared/clock.ts";
import { files } from "../../shared/device/engine.ts";
import { NOTICES_LANGUAGE } from "../../shared/device/files.ts";
import { askAsMe, deviceToken, ensureDevice, me } from "../../shared/me.ts";
import { OFFLINE, Refused } from "../../shared/refused.ts";
import { withRetries } from "../../shared/retries.ts";
import { isTelevision } from "../../shared/route.ts";
import { activeServiceWorker, isInATabOnIos, knownServiceWorker } from "../../shared/service-worker.ts";
import { recall, remember } from "../../shared/storage.ts";
import { language } from "../../shared/texts.ts";
import type { Schemas } from "../../shared/wire.ts";
import { dismissPastNotices } from "./dismissing.ts";

type Obstacle = "insecure" | "install" | "unsupported" | "denied";

export const wantsNotices = signal(recall("notices", false));
/** Why notices that are wanted have not been arranged. `noService`: the browser's push service is off or out of reach. */
export const trouble = signal<Refused | "noService" | null>(null);
export const isArranged = signal(false);

export function obstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)
    return Notification.permission === "denied" ? "denied" : null;
  return isInATabOnIos() ? "install" : "unsupported";
}

/** Must be called straight from a touch, or Safari does not ask. */
export async function askForNotices(): Promise<void> {
  want((await Notification.requestPermission()) === "granted");
}

export async function stopNotices(): Promise<void> {
  want(false);
  // Either is enough: the server drops a subscription that its push service no longer knows.
  const token = deviceToken();
  await Promise.allSettled([
    token && ask("api/me/push", { method: "DELETE", token }),
    dropOldWorker(),
    knownServiceWorker().then(async (found) => (await found?.pushManager.getSubscription())?.unsubscribe()),
  ]);
}

/** Subscribes at each visit, since a browser may renew its subscription, and with each new language or device. */
export function keepNoticesComing(): void {
  navigator.serviceWorker?.addEventListener("message", ({ data, ports }) => {
    // A television must not go to a seat, where the whole room would see its secrets.
    const goes = !isTelevision();
    ports[0]?.postMessage(goes);
    if (goes) location.hash = data.goTo;
  });
  if (obstacle() || Notification.permission !== "granted") wantsNotices.value = false;
  dismissPastNotices();
  const device = computed(() => me.value?.this_device);
  let lastDevice = device.peek();
  effect(() => {
    const [spoken, isRevoked] = [language.value, lastDevice && !device.value && !deviceToken()];
    lastDevice = device.value;
    if (isRevoked) stopNotices();
    if (!wantsNotices.value) return;
    return withRetries(realClock, () => subscribe(spoken), {
      answered() {
        [isArranged.value, trouble.value] = [true, null];
      },
      late(failure) {
        trouble.value = failure;
      },
      refused: giveUp,
    });
  });
}

function want(isWanted: boolean): void {
  remember("notices", isWanted);
  if (!isWanted) remember("notices.worked", false);
  [isArranged.value, trouble.value] = [false, null];
  wantsNotices.value = isWanted;
}

function giveUp(why: Refused | "noService"): void {
  want(false);
  trouble.value = why;
}

async function subscribe(language: string): Promise<void> {
  const [{ key }] = await Promise.all([ask<Schemas["PushKey"]>("api/push"), ensureDevice()]);
  const subscription = await subscriptionFor(key).catch(() => {
    // Notices that have been coming are not given up for one visit on a bad line.
    if (!recall("notices.worked", false)) giveUp("noService");
    throw new Refused(OFFLINE);
  });
  if (!wantsNotices.peek()) return void subscription.unsubscribe();
  await askAsMe("api/me/push", { method: "PUT", body: { ...subscription.toJSON(), language } });
  remember("notices.worked", true);
  await files.put(NOTICES_LANGUAGE, new Response(language)).catch(() => {});
  await dropOldWorker();
}

async function subscriptionFor(key: string): Promise<PushSubscription> {
  const { pushManager } = await activeServiceWorker();
  // A server on a new database has a new key.
  if (recall("notices.key", key) !== key) await (await pushManager.getSubscription())?.unsubscribe();
  remember("notices.key", key);
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** A browser that got notices from an earlier release has a second service worker for them, under web/. */
async function dropOldWorker(): Promise<void> {
  const found = await navigator.serviceWorker.getRegistration("web/");
  if (found?.scope.endsWith("/web/") && found !== (await knownServiceWorker())) await found.unregister();
}
