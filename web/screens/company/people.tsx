/** The others at a live table: who is there, and what to do when someone has left. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { type Action, Alarm, Button, IconButton, Sentences } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { complain, complaint } from "../../table/complaints.ts";
import { type Link, LinkButtons, LinkCard, seatLinks } from "./links.tsx";
import { type Gathering, SeatRow } from "./seat-row.tsx";

interface PeopleButtonProps extends Gathering {
  isWaiting: boolean;
  /** Those who have been away for long enough to offer their seat to a bot. */
  missed: number[];
  /** More buttons for the dialog. */
  more(close: () => void): ComponentChildren;
}

/** With `isWaiting`, an answer is overdue, whatever the socket looks like. */
export function PeopleButton({ isWaiting, missed, more, ...gathering }: PeopleButtonProps) {
  const { snapshot, company, mine } = gathering;
  const dialog = useDialog();
  const [link, setLink] = useState<Link | null>(null);
  const close = () => {
    dialog.close();
    setLink(null);
  };
  const light = !company || isWaiting ? "offline" : company.absent.length ? "someone-away" : "connected";
  const watch: Link = { kind: "watch", title: t("link.watch"), route: `table/${snapshot.id}` };
  const remarks = [
    t(!company ? "error.0" : isWaiting ? "line.slow" : "people.connected"),
    company !== null && company.spectators > 0 && t("people.spectators", { count: company.spectators }),
  ];
  return (
    <>
      <IconButton name="people" label={t("people")} light={light} press={dialog.open} />
      {dialog.isOpen && (
        <Dialog title={link?.title ?? t("people")} close={close}>
          {link ? (
            <LinkCard route={link.route} about={t(`link.${link.kind}.about`)} />
          ) : (
            <div class="people">
              <ol class="company">
                {snapshot.seats.map((_, seat) => {
                  const action = standInAction(gathering, seat, missed);
                  return (
                    <SeatRow key={seat} {...gathering} seat={seat}>
                      {action && <Button {...action} />}
                    </SeatRow>
                  );
                })}
              </ol>
              {complaint.value && <Alarm refusal={complaint.value} />}
              <p class="soft">
                <Sentences of={present(remarks)} />
              </p>
              <div class="buttons begin">
                <LinkButtons links={[...seatLinks(snapshot, mine), watch]} show={setLink} />
                {more(close)}
              </div>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

export function standInAction(
  { snapshot: { id, seats, is_over }, mine }: Gathering,
  seat: number,
  missed: number[],
): Action | null {
  const own = mine?.tokens[seat];
  const token = own ?? mine?.tokens.find(Boolean);
  if (!token || is_over || seats[seat].bot) return null;
  if (seats[seat].stand_in) {
    const press = () => api.takeSeatBack(id, token, seat).catch(complain);
    return own ? { name: `take-back-${seat}`, label: t("people.takeBack"), press, primary: true } : null;
  }
  const isLast = seats.every(({ bot, stand_in }, other) => bot || stand_in || other === seat);
  const press = () => (!isLast || confirm(t("people.reallyLast"))) && api.handOver(id, token, seat).catch(complain);
  return own || missed.includes(seat) ? { name: `hand-over-${seat}`, label: t("people.handOver"), press } : null;
}
