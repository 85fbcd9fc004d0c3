/** A seat in a list: who has it, and whether they are there. */

import type { ComponentChildren } from "preact";
import { isOnDevice } from "../../shared/edition.ts";
import { present } from "../../shared/lists.ts";
import type { MyTable } from "../../shared/my-tables.ts";
import { t } from "../../shared/texts.ts";
import type { Company, Snapshot } from "../../shared/wire.ts";

/** A table, who is at it, and this device's seats there. */
export interface Gathering {
  snapshot: Snapshot;
  /** Nothing while this page is not connected. */
  company: Company | null;
  mine?: MyTable;
}

export function SeatRow({
  snapshot,
  company,
  mine,
  seat,
  children,
}: Gathering & { seat: number; children: ComponentChildren }) {
  const { name, bot, open, host, stand_in } = snapshot.seats[seat];
  const presence = company?.present.includes(seat) ? "here" : "away";
  const hasLeft = snapshot.left.includes(seat);
  const remarks = [
    mine?.tokens[seat] && t("people.you"),
    host && !snapshot.has_started && t("people.host"),
    bot
      ? t(`sitter.${bot}`)
      : hasLeft
        ? t("leave.hasLeft")
        : !open && !isOnDevice(snapshot.id) && t(`people.${presence}`),
    stand_in && t(hasLeft ? "leave.botPlays" : "people.standIn"),
    snapshot.games > 0 && t("people.wins", { count: snapshot.wins[seat] }),
  ];
  return (
    <li class={open ? "open" : bot ? "bot" : presence}>
      <div>
        <strong>
          <bdi>{open ? t("lobby.open") : name}</bdi>
        </strong>
        <span class="soft">{present(remarks).join(" · ")}</span>
      </div>
      {children}
    </li>
  );
}
