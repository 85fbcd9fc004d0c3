/** A seat in a list: who has it, and whether they are there. */

import type { ComponentChildren } from "preact";
import { ProfileButton, ProfileForm } from "../../features/seats/profile.tsx";
import { SeatFace } from "../../features/set-up/faces.tsx";
import { asChosen } from "../../features/set-up/sitters.ts";
import { api } from "../../shared/api.ts";
import { looksOf } from "../../shared/cast/looks.ts";
import { useDialog } from "../../shared/dialog.tsx";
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
  const { name, bot, host, stand_in } = snapshot.seats[seat];
  const presence = company?.present.includes(seat) ? "here" : "away";
  const hasLeft = snapshot.left.includes(seat);
  const [token, look] = [mine?.tokens[seat], looksOf(snapshot.seats)[seat]];
  const form = useDialog();
  const remarks = [
    token && t("people.you"),
    host && !snapshot.has_started && t("people.host"),
    bot ? t(`sitter.${bot}`) : hasLeft ? t("leave.hasLeft") : !isOnDevice(snapshot.id) && t(`people.${presence}`),
    stand_in && t(hasLeft ? "leave.botPlays" : "people.standIn"),
    snapshot.games > 0 && t("people.wins", { count: snapshot.wins[seat] }),
  ];
  return (
    <li class={bot ? "bot" : presence}>
      {token && !hasLeft ? (
        <ProfileButton look={look} name={name} isOpen={form.isOpen} toggle={form.isOpen ? form.close : form.open} />
      ) : (
        <SeatFace seats={snapshot.seats} seat={seat} />
      )}
      <div>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span class="soft">{present(remarks).join(" · ")}</span>
      </div>
      {children}
      {form.isOpen && token && (
        <ProfileForm
          first={{ name, ...asChosen(look) }}
          taken={snapshot.seats.filter((other, place) => place !== seat && !other.open).map((other) => other.name)}
          isOwn={mine?.seats[0] === seat}
          save={(profile) => api.changeSeat(snapshot.id, token, seat, profile)}
          close={form.close}
        />
      )}
    </li>
  );
}
