/** What we use of a service worker's scope. TypeScript's own types for it cannot be loaded beside those for a window. */

export interface Tab {
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: unknown, transfer: Transferable[]): void;
}

interface Events {
  install: unknown;
  activate: unknown;
  message: { data: unknown };
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  push: { data: { json<Message>(): Message } };
  pushsubscriptionchange: unknown;
  notificationclick: { notification: Notification };
}

export interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(which: object): Promise<Tab[]>;
    openWindow(address: string): Promise<unknown>;
    claim(): Promise<void>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
}
