/** The engine's worker. It runs src/spieltisch/browser, and gives that its storage and its libraries. */

import { expose } from "comlink";
import type { PyodideAPI } from "pyodide";
import { Files, isOutOfSpace, PARTS, type Part } from "./files.ts";
import { Packs, type Progress } from "./packs.ts";
import { install, startPython } from "./python.ts";
import { Store } from "./store.ts";

interface Device {
  request(method: string, address: string, token: string, body: Uint8Array): Promise<PythonObject<[number, string]>>;
  dial(table: string, hello: string, send: (text: string) => void, close: (code: number) => void): () => void;
  wake(): void;
}
type PythonObject<T> = { toJs(): T; destroy(): void };

/** The page names the worker after its own folder, and a lock that is free again once the worker has died. */
const [root, lock] = JSON.parse(self.name);
const [packs, store] = [new Packs(new Files(root)), new Store(root)];
const otherTabs = new BroadcastChannel(`spieltisch ${root}`);
const sockets = new Map<number, () => void>();

let device: Device;

function hostFor(python: PyodideAPI, report: (done: number | null) => void) {
  return {
    read: (table: string, knownVersion: number) => store.read(table, knownVersion).then(JSON.stringify, () => {}),
    async write(versionBefore: number, head: string, changes: string) {
      const result = await store.write(versionBefore, JSON.parse(head), JSON.parse(changes));
      if (result === "stored") otherTabs.postMessage("news");
      return result;
    },
    async load(part: Part) {
      const [libraries] = await packs.open([part], report).catch(() => []);
      report(null);
      if (libraries) install(python, libraries);
      return Boolean(libraries);
    },
  };
}

const engine = {
  /** Ends once the worker holds its lock. */
  holdLock: () => new Promise<void>((held) => navigator.locks.request(lock, () => new Promise(() => held()))),

  /** `report` hears of each download that a game is waiting for, and gets null at its end. */
  async start(report: (done: number | null) => void): Promise<"engine_missing" | "engine_failed" | null> {
    const [interpreter, game] = await packs.open(["python", "game"], report).catch(() => []);
    report(null);
    if (!game) return "engine_missing";
    try {
      const python = await startPython(interpreter);
      install(python, game);
      Object.assign(self, { python }); // for the browser's console, and the tests
      device = python.pyimport("spieltisch.browser.device").Device(hostFor(python, report));
    } catch (error) {
      console.error(error);
      return "engine_failed";
    }
    otherTabs.onmessage = () => device.wake();
    return null;
  },

  keep: (report: Progress) =>
    packs.keep(PARTS, report).then(
      () => null,
      (error) => (isOutOfSpace(error) ? "no_room_for_engine" : "engine_missing"),
    ),

  async request(method: string, address: string, token: string, body: Blob): Promise<[status: number, json: string]> {
    const answer = await device.request(method, address, token, new Uint8Array(await body.arrayBuffer()));
    const plain = answer.toJs();
    answer.destroy();
    return plain;
  },

  dial(socket: number, table: string, hello: string, hear: (news: string | number) => void): void {
    const tell = (news: string | number) => void hear(news);
    sockets.set(socket, device.dial(table, hello, tell, tell));
  },

  hangUp(socket: number): void {
    sockets.get(socket)?.();
    sockets.delete(socket);
  },
};

export type Engine = typeof engine;
expose(engine);
