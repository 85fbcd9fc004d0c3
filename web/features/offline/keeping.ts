/** Keeps what the page needs to start and play without a connection. */

import { effect, signal } from "@preact/signals";
import { type Cancel, realClock } from "../../shared/clock.ts";
import { canRunEngine, ENGINE_PARTS, files, keepEngine, WORKER_FILE, warmUp } from "../../shared/device/engine.ts";
import { ACTIVE, isOutOfSpace, WANTED } from "../../shared/device/files.ts";
import { isStatic } from "../../shared/edition.ts";
import { hasEngine } from "../../shared/either.ts";
import { Refused, UNAVAILABLE } from "../../shared/refused.ts";
import { activeServiceWorker, isInstalled, registerServiceWorker } from "../../shared/service-worker.ts";
import { recall, remember } from "../../shared/storage.ts";
import { PUZZLE_FILES } from "../puzzles/files.ts";

type Obstacle = "insecure" | "oldBrowser" | "noStorage";

type Offline =
  | { is: "unknown" | "off" | "ready" }
  | { is: "impossible"; why: Obstacle }
  /** `done` runs from 0 to 1. With a `failure`, it is tried again. */
  | { is: "arriving"; done: number; failure?: Refused }
  | { is: "refused"; failure: Refused };

const RETRY = 4000;

export const offline = signal<Offline>({ is: "unknown" });
let cancelRetry: Cancel = () => {};

export async function watchOffline(): Promise<void> {
  effect(() => {
    if (offline.value.is === "ready") document.documentElement.dataset.offline = "ready";
    else delete document.documentElement.dataset.offline;
  });
  if (isStatic) warmUp();
  registerServiceWorker().catch(() => {}); // the next visit tries again
  const why = await obstacle();
  if (why) return become({ is: "impossible", why });
  addEventListener("appinstalled", keepOffline);
  // Another tab may have downloaded or removed the engine.
  document.addEventListener("visibilitychange", () => document.hidden || offline.peek().is === "arriving" || review());
  await review();
}

/** What a touch asks for. */
export function keepOffline(): void {
  remember("offline.declined", null);
  navigator.storage?.persist?.(); // or the browser may delete the games when it is short of space
  keep();
}

/** The games stay. Opening one downloads the engine again. */
export async function removeOffline(): Promise<void> {
  remember("offline.declined", true);
  const unwanted = [WANTED, ...ENGINE_PARTS, ...PUZZLE_FILES.values()].map((name) => files.address(name));
  await files.remove((address) => unwanted.includes(address) || address.endsWith(".pack"));
  become({ is: "off" });
}

async function obstacle(): Promise<Obstacle | null> {
  if (!canRunEngine) return "oldBrowser";
  if (!isSecureContext) return "insecure";
  const keepsFiles = await window.caches?.has("").then(
    () => true,
    () => false,
  );
  return keepsFiles && navigator.serviceWorker ? null : "noStorage";
}

async function review(): Promise<void> {
  const isWanted = await files.find(WANTED);
  if (isWanted && (await hasEngine()) && (await files.find(ACTIVE))) become({ is: "ready" });
  else if (isWanted || isStatic || (isInstalled() && !recall("offline.declined", false))) keep();
  else become({ is: "off" });
}

async function keep(): Promise<void> {
  cancelRetry();
  const before = offline.peek();
  if (before.is !== "arriving") become({ is: "arriving", done: 0 });
  try {
    await files.put(WANTED, new Response());
    await keepEngine(
      (done) => offline.peek().is === "arriving" && done > doneSoFar() && become({ is: "arriving", done }),
    );
    for (const name of [WORKER_FILE, ...PUZZLE_FILES.values()]) await files.keep(name);
    await activeServiceWorker();
    become({ is: "ready" });
  } catch (error) {
    const code = isOutOfSpace(error) ? "no_room_for_engine" : "engine_missing";
    const failure = error instanceof Refused ? error : new Refused(UNAVAILABLE, { code });
    if (!failure.isPassing) return become({ is: "refused", failure });
    become({ is: "arriving", done: doneSoFar(), failure });
    cancelRetry = realClock.after(RETRY, keep);
  }
}

function doneSoFar(): number {
  const now = offline.peek();
  return now.is === "arriving" ? now.done : 0;
}

function become(state: Offline): void {
  offline.value = state;
}
