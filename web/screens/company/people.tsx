/** The others at a live table: who is there, whose time is running, and what to do when someone has left. */

import { useMemo, useRef, useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { type Action, Alarm, Button, IconButton, Sentences } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { useNow } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { duration, t } from "../../shared/texts.ts";
import type { Company } from "../../shared/wire.ts";
import { complain, complaint } from "../../table/complaints.ts";
import { type Link, LinkButtons, LinkCard, seatLinks } from "./links.tsx";
import { type Gathering, SeatRow } from "./seat-row.tsx";

/** A reload, or a look at another app, is no reason to offer someone's seat to a bot. */
const SHORT_ABSENCE = 5000;
const HOUR = 3600;

/** With `isWaiting`, an answer is overdue, whatever the socket looks like. */
export function PeopleButton({ isWaiting, ...gathering }: Gathering & { isWaiting: boolean }) {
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
                  const action = standInAction(gathering, seat);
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
              </div>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

/** Offers one's own seat back from a bot, or else that of someone who is missed to one. */
export function Offer(gathering: Gathering) {
  const { snapshot, company, mine } = gathering;
  const now = useNow(500);
  const absentSince = useRef(new Map<number, number>());
  absentSince.current = new Map(company?.absent.map((seat) => [seat, absentSince.current.get(seat) ?? now]));
  const isMissed = (seat: number) =>
    now - (absentSince.current.get(seat) ?? now) > SHORT_ABSENCE && !mine?.tokens[seat];
  const played = snapshot.seats.findIndex(({ stand_in }, seat) => stand_in && mine?.tokens[seat]);
  const seat = played >= 0 ? played : snapshot.waiting_for.find(isMissed);
  const action = seat !== undefined && standInAction(gathering, seat);
  return (
    <div class="actions offer" role="status">
      {action && (
        <>
          <p>{t(seat === played ? "people.botPlays" : "people.isAway", { name: snapshot.seats[seat].name })}</p>
          <Button {...action} />
        </>
      )}
    </div>
  );
}

function standInAction({ snapshot: { id, seats, is_over }, company, mine }: Gathering, seat: number): Action | null {
  const own = mine?.tokens[seat];
  const token = own ?? mine?.tokens.find(Boolean);
  if (!token || is_over || seats[seat].bot) return null;
  if (seats[seat].stand_in) {
    const press = () => api.takeSeatBack(id, token, seat).catch(complain);
    return own ? { name: `take-back-${seat}`, label: t("people.takeBack"), press, primary: true } : null;
  }
  const isLast = seats.every(({ bot, stand_in }, other) => bot || stand_in || other === seat);
  const press = () => (!isLast || confirm(t("people.reallyLast"))) && api.handOver(id, token, seat).catch(complain);
  return own || company?.absent.includes(seat)
    ? { name: `hand-over-${seat}`, label: t("people.handOver"), press }
    : null;
}

export function TimeLeft({ deadline, company }: { deadline: string | null; company: Company | null }) {
  const now = useNow(500);
  const serverAhead = useRef(0);
  serverAhead.current = useMemo(() => (company ? Date.parse(company.now) - now : serverAhead.current), [company]);
  if (!deadline) return null;
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - now - serverAhead.current) / 1000));
  return (
    <p class="clock" role="timer" aria-label={t("people.timeLeft")}>
      {seconds >= HOUR ? duration(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </p>
  );
}
