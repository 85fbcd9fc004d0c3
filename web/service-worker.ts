/**
 * Lets the page start without a connection, and shows notices. vite.config.js builds it with its release's files.
 * It takes over only once it has all of them, so an update that is cut off leaves the old release whole.
 * Workbox would not do, because its list of files cannot have an optional part such as the engine.
 */

import { showNotices } from "./features/notices/showing.ts";
import { ACTIVE, Files, NOTICES_LANGUAGE, WANTED } from "./shared/device/files.ts";
import type { WorkerScope } from "./shared/worker-scope.ts";

declare const self: WorkerScope;
declare const RELEASE: { name: string; page: string[]; engine: string[] };

/** In milliseconds. On a line that is there but carries nothing, a person would wait for minutes. */
const PATIENCE = 2000;
const INDEX = `?release=${RELEASE.name}`;

const files = new Files(self.registration.scope);

async function install(): Promise<void> {
  const index = await files.download("./");
  // While a host is being updated, its files may be from two releases.
  if (!(await index.clone().text()).includes(`data-release="${RELEASE.name}"`)) throw new Error("Another release");
  for (const name of RELEASE.page)
    await (name.includes("/assets/") ? files.keep(name) : files.put(name, await files.download(name)));
  // At a first visit, the page is downloading the engine itself.
  if (self.registration.active && (await files.find(WANTED))) for (const name of RELEASE.engine) await files.keep(name);
  await files.put(INDEX, index);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await files.put(ACTIVE, new Response(RELEASE.name));
  await self.clients.claim();
}

/** A server's page must fit that server, so its own comes first. The static edition needs nothing from its host. */
async function openPage(request: Request): Promise<Response> {
  const kept = await files.find(INDEX);
  if (!kept) return fetch(request);
  if ((await kept.clone().text()).includes('id="catalogue"')) return kept;
  // With the server gone, a proxy or a tunnel answers with an error of its own.
  const served = fetch(request).then((response) =>
    response.status >= 500 || response.status === 404 ? kept : response,
  );
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([served.catch(() => kept), late]);
}

/** Deletes other releases' files, unless another tab or the next release may still need them. */
async function tidy(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(files.root)).length > 1) return;
  const own = [INDEX, ACTIVE, WANTED, NOTICES_LANGUAGE, ...RELEASE.page, ...RELEASE.engine].map((name) =>
    files.address(name),
  );
  const isLatest = () => !self.registration.installing && !self.registration.waiting;
  await files.remove((address) => isLatest() && !own.includes(address));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === `tidy ${RELEASE.name}`) event.waitUntil(tidy());
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].replace(files.root, "");
  if (request.mode === "navigate" && ["", "index.html"].includes(name)) event.respondWith(openPage(request));
  // A download that is to be kept says "no-cache". The engine's worker finds its packs by itself.
  else if (name.startsWith("web/") && !name.endsWith(".pack") && request.cache !== "no-cache")
    event.respondWith(files.find(name).then((kept) => kept ?? fetch(request)));
});
showNotices(files);
