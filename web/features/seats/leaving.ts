/** Giving up seats, and closing a table. */

import { signal } from "@preact/signals";
import { ask, tableAddress } from "../../shared/api.ts";
import type { Deed } from "../../shared/confirmation.tsx";
import { present } from "../../shared/lists.ts";
import { deviceToken } from "../../shared/me.ts";
import { myTables } from "../../shared/my-tables.ts";
import { isRefusal, NO_SEAT, UNKNOWN } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { dropFromList } from "./listing.ts";

type Seating = Pick<Snapshot, "id" | "seats" | "left" | "has_started">;

/** While it is so, losing a seat is no news. */
export const isLeaving = signal(false);

/** For all the seats of this device. A host who leaves a lobby closes it. */
export function leavingTheTable({ id, seats, left, has_started }: Seating, own: number[]): Deed {
  const hostsSeat = has_started ? undefined : own.find((seat) => seats[seat].host);
  const isAlone = seats.every(({ bot }, seat) => bot || own.includes(seat) || left.includes(seat));
  const kind = hostsSeat !== undefined ? "close" : !has_started ? "lobby" : isAlone ? "alone" : "game";
  return {
    title: t(`leave.${kind}`),
    consequence: t(`leave.${kind}.about`),
    async request() {
      const token = hostsSeat !== undefined && myTables.find(id)?.tokens[hostsSeat];
      isLeaving.value = true;
      try {
        if (token) await ask(tableAddress(id), { method: "DELETE", token }).catch(unlessGone);
        await leaveTable(id);
      } finally {
        setTimeout(() => {
          isLeaving.value = false;
        }); // once the deed's `done` has led away
      }
    },
  };
}

/** For one of several people at this device. */
export function leavingASeat({ id, seats }: Seating, seat: number, token: string): Deed {
  const { name } = seats[seat];
  return {
    title: t("leave.seat", { name }),
    consequence: t("leave.seat.about", { name }),
    request: () => leaveSeat(id, token),
  };
}

/** Takes a closed table, or one that the person was removed from, out of their list. They may have come back since. */
export async function acknowledge(id: string): Promise<void> {
  const standing = await myTables.check(id).catch(unlessGone);
  if (!standing?.mine || standing.snapshot.ending === "closed") await leaveTable(id);
}

/** Without a seat, it tells the server that the person knows of their removal. */
async function leaveTable(id: string): Promise<void> {
  const held = present(myTables.find(id)?.tokens ?? []);
  for (const token of held.length ? held : present([deviceToken()])) await leaveSeat(id, token);
  myTables.keep(id, []);
  dropFromList(id);
}

function leaveSeat(id: string, token: string): Promise<void> {
  return ask<void>(`${tableAddress(id)}/leave`, { method: "POST", token }).catch(unlessGone);
}

/** An earlier attempt may have arrived. */
function unlessGone(error: unknown): void {
  if (![NO_SEAT, UNKNOWN].some((status) => isRefusal(error, status))) throw error;
}
