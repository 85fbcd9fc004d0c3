/** Takes notices off the screen. Only an open page can do that: browsers make every push message show a notice. */

import { askAsMe } from "../../shared/me.ts";
import { asRefusal } from "../../shared/refused.ts";
import { knownServiceWorker } from "../../shared/service-worker.ts";
import type { Schemas } from "../../shared/wire.ts";

const LOOK_EVERY = 60_000;

export async function dismissNotice(table: string): Promise<void> {
  for (const notice of await shownNotices()) if (notice.tag === table) notice.close();
}

/** Closes notices whose move has been made on another device. The server is asked only while a notice is shown. */
export function dismissPastNotices(): void {
  const look = () => dismissPast().catch(asRefusal);
  document.addEventListener("visibilitychange", look);
  setInterval(look, LOOK_EVERY);
  look();
}

async function dismissPast(): Promise<void> {
  const shown = await shownNotices();
  if (!shown.length) return;
  const { tables } = await askAsMe<Schemas["MyTables"]>("api/me/tables");
  for (const notice of shown) {
    const table = tables.find(({ id }) => id === notice.tag);
    if (!table || table.is_over || (notice.data !== "start" && !isWaitedFor(table))) notice.close();
  }
}

function isWaitedFor({ yours, seats, waiting_for, asked_for_consent }: Schemas["ListedTable"]): boolean {
  return yours.some(
    (seat) => asked_for_consent.includes(seat) || (waiting_for.includes(seat) && !seats[seat].stand_in),
  );
}

/** Safari in a tab has a service worker, but no notices. */
async function shownNotices(): Promise<Notification[]> {
  return (await (await knownServiceWorker())?.getNotifications?.()) ?? [];
}
