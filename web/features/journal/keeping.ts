/** Decides when the journal takes in finished games and talks to the server, and when it is deleted. */

import { computed, effect } from "@preact/signals";
import { store } from "../../shared/device/engine.ts";
import { isStatic } from "../../shared/edition.ts";
import { hasEngine } from "../../shared/either.ts";
import { deviceToken, me, wasRemoved, wasRevoked } from "../../shared/me.ts";
import { asRefusal } from "../../shared/refused.ts";
import { isTelevision } from "../../shared/route.ts";
import { deleteDeviceGames, sendDailyGames } from "../offline/device-games.ts";
import { journalChanges, read } from "./database.ts";
import { entered } from "./entering.ts";
import { clear } from "./writing.ts";

let running: Promise<void> | null = null;
let isWantedAgain = false;
let entering = Promise.resolve();

export function keepJournal(): void {
  const person = computed(() => me.value?.id);
  addEventListener("online", renewJournal);
  document.addEventListener("visibilitychange", () => document.hidden || renewJournal());
  effect(() => void (person.value && renewJournal()));
  effect(() => void (journalChanges.value && hasUnsent().then((has) => (has ? renewJournal() : undefined))));
  effect(() => void (wasRemoved.value && deleteOnThisDevice()));
  renewJournal();
}

/** Ends once the journal has all that can be had now. It never fails: what is left waits for the next time. */
export function renewJournal(): Promise<void> {
  isWantedAgain = true;
  running ??= Promise.resolve().then(async () => {
    try {
      while (isWantedAgain) {
        isWantedAgain = false;
        await renew();
      }
    } finally {
      running = null;
    }
  });
  return running;
}

/** The games go first, or they would be entered again. */
export async function deleteOnThisDevice(): Promise<void> {
  await deleteDeviceGames();
  await entering;
  await clear().catch(asRefusal); // blocked storage holds nothing
}

async function renew(): Promise<void> {
  // A television acts for nobody, also in a player's own browser.
  if (wasRevoked.peek() || isTelevision()) return;
  entering = enterDeviceGames();
  await entering;
  if (isStatic || !(deviceToken() || (await hasUnsent()))) return;
  await sendDailyGames();
  const syncing = await import("./syncing.ts").catch(() => null);
  await syncing?.sync().catch(asRefusal);
}

async function enterDeviceGames(): Promise<void> {
  const waiting = (await store.all().catch(() => [])).filter((table) => table.head.listed.is_over && !table.entered);
  // The engine is not downloaded just for this.
  if (waiting.length && (isStatic || (await hasEngine())))
    for (const { head } of waiting) await entered(head.id).catch(asRefusal);
}

async function hasUnsent(): Promise<boolean> {
  return !isStatic && Boolean(await read((all) => all.getKeyFromIndex("items", "unsent", "changed"), undefined));
}
