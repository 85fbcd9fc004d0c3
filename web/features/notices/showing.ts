/** The part of the service worker that shows notices. */

import type { Schemas } from "../../shared/wire.ts";
import type { WorkerScope } from "../../shared/worker-scope.ts";
import de from "./texts/de.json";
import en from "./texts/en.json";
import nl from "./texts/nl.json";

declare const self: WorkerScope;

const TEXTS: Record<string, typeof en> = { en, de, nl };
const PAGE = new URL(self.registration.scope);

function show({ table, game, reason, language }: Schemas["PushMessage"]): Promise<void> {
  const lang = language in TEXTS ? language : "en";
  // A table's notice takes the place of its last one, and must still be heard.
  const options = { body: game, lang, icon: "web/icon-192.png", tag: table, data: reason, renotify: true };
  return self.registration.showNotification(TEXTS[lang][`notices.${reason}`], options);
}

async function open(table: string): Promise<unknown> {
  const hash = `#/table/${table}`;
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = all.filter(({ url }) => new URL(url).pathname === PAGE.pathname);
  const tab = tabs.find(({ url }) => url.endsWith(hash)) ?? tabs[0];
  if (!tab) return self.clients.openWindow(PAGE.href + hash);
  tab.postMessage({ goTo: hash });
  return tab.focus();
}

export function showNotices(): void {
  self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.tag));
  });
}
