/** What both a server and this device can answer goes to the server while it is there, and otherwise to the device. */

import { computed, signal } from "@preact/signals";
import { canRunEngine, ENGINE_PARTS, files } from "./device/engine.ts";
import { isStatic } from "./edition.ts";
import { asRefusal, isRefusal, MISSING_LIBRARY } from "./refused.ts";

/** What became of the latest request to the server. */
export const contact = signal<"answered" | "overdue" | "failed">("answered");
export const isServerAway = computed(() => contact.value !== "answered");

/** In milliseconds. A hint or a review takes the server a while, and is better than the device's. */
export const [QUICK, THOUGHTFUL] = [2000, 8000];

export async function hasEngine(): Promise<boolean> {
  return canRunEngine && files.hasAll(ENGINE_PARTS);
}

/** Once the device has been asked too, the first answer counts. */
export function serverOrDevice<T>(server: () => Promise<T>, device: () => Promise<T>, patience = QUICK): Promise<T> {
  if (isStatic) return device();
  return new Promise((resolve, reject) => {
    let isAsked: Promise<boolean> | undefined;
    const turnToDevice = () => {
      isAsked ??= hasEngine().then((has) => {
        if (has) device().then(resolve, reject);
        return has;
      });
      return isAsked;
    };
    const timer = setTimeout(turnToDevice, isServerAway.peek() ? 0 : patience);
    server()
      .finally(() => clearTimeout(timer))
      .then(resolve, async (error) => {
        // The device has its own libraries. It downloads them now if need be, as this server will never answer.
        if (isRefusal(error, MISSING_LIBRARY) && canRunEngine) device().then(resolve, () => reject(error));
        else if (!asRefusal(error).isPassing || !(await turnToDevice())) reject(error);
      });
  });
}
