/** The page's side of the engine on this device: the same requests and sockets as to a server, sent to a worker. */

import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { Cancel } from "../clock.ts";
import { asRefusal, CLOSE_CODES, Refused, UNAVAILABLE } from "../refused.ts";
import { engineFile, Files, PARTS } from "./files.ts";
import { Store } from "./store.ts";
import type { Engine } from "./worker.ts";
import workerAddress from "./worker.ts?worker&url";

const PATIENCE = 60_000;
const [NO_CONTENT, FIRST_ERROR] = [204, 400];

const root = new URL(".", document.baseURI).href;
export const files = new Files(root);
export const store = new Store(root);
export const WORKER_FILE = new URL(workerAddress, root).href.replace(root, "");
export const ENGINE_PARTS = [WORKER_FILE, ...PARTS.map(engineFile)];

/** Browsers got the last of what Pyodide needs together with these: Safari 16.4, Chrome 112, Firefox 114. */
export const canRunEngine = ["WebAssembly", "DecompressionStream", "BroadcastChannel"].every((name) => name in window);

/** How many requests the engine has yet to answer. */
export const awaited = signal(0);
export const isStarting = signal(false);
/** How much has arrived of a part that the engine needs now, from 0 to 1. */
export const arriving = signal<number | null>(null);

const refusal = (code: string) => new Refused(UNAVAILABLE, { code, detail: code, facts: {} });

/** For a `catch` after the page itself has used the store. */
export const storeFailed = () => Promise.reject(refusal("device_failed"));

/** One worker's life. All that matters is stored, so the next one can take its place at any moment. */
class Running {
  readonly onDeath = new Set<(why: Refused) => void>();
  #worker: Worker;
  #remote: Remote<Engine>;
  #started: Promise<void> | null = null;
  #death: Refused | null = null;

  constructor() {
    const lock = `spieltisch engine ${Math.random()}`;
    this.#worker = new Worker(workerAddress, { type: "module", name: JSON.stringify([root, lock]) });
    this.#worker.onerror = (event) => this.#die(event.message ? "engine_stopped" : "engine_missing");
    this.#remote = wrap(this.#worker);
    // A browser does not tell a page that its worker has been killed.
    if (navigator.locks)
      this.#remote.holdLock().then(() => navigator.locks.request(lock, () => this.#die("engine_stopped")));
  }

  /** Fails as soon as the worker has died. */
  call<T>(work: (remote: Remote<Engine>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#death) return reject(this.#death);
      this.onDeath.add(reject);
      work(this.#remote)
        .then(resolve, (error) => {
          console.error(error);
          this.#die("engine_stopped");
        })
        .finally(() => this.onDeath.delete(reject));
    });
  }

  start(): Promise<void> {
    this.#started ??= this.#start();
    return this.#started;
  }

  /** The same, with Python started. A worker that gives no answer is stopped, unless it is waiting for a download. */
  async ask<T>(work: (remote: Remote<Engine>) => Promise<T>): Promise<T> {
    await this.start();
    const timer = setInterval(() => arriving.peek() === null && this.#die("engine_stuck"), PATIENCE);
    return this.call(work).finally(() => clearInterval(timer));
  }

  async #start(): Promise<void> {
    const report = (done: number | null) => {
      arriving.value = done;
    };
    isStarting.value = true;
    try {
      const failure = await this.call((remote) => remote.start(proxy(report)));
      if (failure === "engine_missing") this.#started = null;
      if (failure === "engine_failed") this.#die(failure);
      if (failure) throw refusal(failure);
    } finally {
      isStarting.value = false;
    }
  }

  #die(code: string): void {
    if (this.#death) return;
    this.#death = refusal(code);
    this.#worker.terminate();
    running = null;
    arriving.value = null;
    for (const listener of this.onDeath) listener(this.#death);
  }
}

let running: Running | null = null;

function engine(): Running {
  if (!canRunEngine) throw refusal("engine_failed");
  running ??= new Running();
  return running;
}

/** Starts Python before it is asked for anything. */
export function warmUp(): void {
  if (canRunEngine) engine().start().catch(asRefusal);
}

/** Downloads all that the engine may need. `report` hears how much is done, from 0 to 1. */
export async function keepEngine(report: (done: number) => void): Promise<void> {
  const failure = await engine().call((remote) => remote.keep(proxy(report)));
  if (failure) throw refusal(failure);
}

/** A page repeats a request whose answer is late. A worker loses none, and would only do the work twice. */
const underWay = new Set<{ key: string; body: Blob | string; answer: Promise<[number, string]> }>();

export async function askDevice<T>(method: string, address: string, token: string, body: Blob | string): Promise<T> {
  const key = `${method} ${address} ${token}`;
  const twin = [...underWay].find((each) => each.key === key && each.body === body && method !== "GET");
  const answer = twin?.answer ?? engine().ask((remote) => remote.request(method, address, token, new Blob([body])));
  const request = { key, body, answer };
  underWay.add(request);
  awaited.value = underWay.size;
  try {
    const [status, json] = await answer;
    if (status >= FIRST_ERROR) throw new Refused(status, JSON.parse(json));
    return status === NO_CONTENT ? (undefined as T) : JSON.parse(json);
  } finally {
    underWay.delete(request);
    awaited.value = underWay.size;
  }
}

let sockets = 0;

export function dialDevice<News>(
  table: string,
  hello: unknown,
  hear: (message: News) => void,
  closed: (code: number) => void,
): Cancel {
  const [socket, own] = [++sockets, engine()];
  let isOpen = true;
  const receive = (news: string | number) =>
    isOpen && (typeof news === "number" ? closed(news) : hear(JSON.parse(news)));
  const fail = ({ problem, status }: Refused) => {
    receive(JSON.stringify(problem));
    receive(CLOSE_CODES + status);
  };
  own.onDeath.add(fail);
  const dialled = own.ask((remote) => remote.dial(socket, table, JSON.stringify(hello), proxy(receive)));
  dialled.catch(fail);
  return () => {
    isOpen = false;
    own.onDeath.delete(fail);
    dialled.then(() => own.call((remote) => remote.hangUp(socket))).catch(asRefusal);
  };
}
