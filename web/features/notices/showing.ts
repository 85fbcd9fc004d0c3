/** The part of the service worker that shows notices. */

import { type Files, NOTICES_LANGUAGE } from "../../shared/device/files.ts";
import type { Schemas } from "../../shared/wire.ts";
import type { Tab, WorkerScope } from "../../shared/worker-scope.ts";
import de from "./texts/de.json";
import en from "./texts/en.json";
import nl from "./texts/nl.json";

declare const self: WorkerScope;

const TEXTS: Record<string, typeof en> = { en, de, nl };
const PAGE = new URL(self.registration.scope);
/** In milliseconds. A sleeping tab answers only once it has the focus. */
const TIME_TO_DECLINE = 500;

async function show({ table, game, reason, language }: Schemas["PushMessage"]): Promise<void> {
  const lang = language in TEXTS ? language : "en";
  // A table's notice takes the place of its last one, and must still be heard.
  const options = { body: game, lang, icon: "web/icon-192.png", tag: table, data: reason, renotify: true };
  // Safari replaces no notice by its tag. Whatever goes wrong here, it still demands a notice for each message.
  for (const earlier of await self.registration.getNotifications().catch(() => []))
    if (earlier.tag === table) earlier.close();
  return self.registration.showNotification(TEXTS[lang][`notices.${reason}`], options);
}

async function open(table: string): Promise<unknown> {
  const hash = `#/table/${table}`;
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = all.filter(({ url }) => new URL(url).pathname === PAGE.pathname);
  tabs.sort((one, other) => Number(other.url.endsWith(hash)) - Number(one.url.endsWith(hash)));
  for (const tab of tabs) if (await goesTo(tab, hash)) return tab.focus();
  return self.clients.openWindow(PAGE.href + hash);
}

/** A television's tab declines. It has to be asked, because Chrome reports only the address at which a tab was loaded. */
function goesTo(tab: Tab, hash: string): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage({ goTo: hash }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, TIME_TO_DECLINE, true);
  });
}

/** The browser has ended or replaced the subscription. No page may be open, so the token comes from the cookie. */
async function subscribeAgain(files: Files): Promise<void> {
  const language = await (await files.find(NOTICES_LANGUAGE))?.text();
  const ask = async (address: string) => (await fetch(files.address(address))).json();
  const [{ token }, { key }] = await Promise.all([ask("api/cookie"), ask("api/push")]);
  if (!token) return;
  const { pushManager } = self.registration;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await fetch(files.address("api/me/push"), {
    method: "PUT",
    headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
    body: JSON.stringify({ ...subscription.toJSON(), language }),
  });
}

export function showNotices(files: Files): void {
  self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain(files)));
  self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
}
