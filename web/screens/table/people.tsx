/** The others at a live table: who is there, and what to do when someone has left. */

import "./people.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Forgetfulness } from "../../features/me/forgetfulness.tsx";
import { leavingASeat, leavingTheTable } from "../../features/seats/leaving.ts";
import { type Link, LinkButtons, tableLinks } from "../../features/seats/links.tsx";
import { TelevisionCard } from "../../features/television/attach.tsx";
import { api } from "../../shared/api.ts";
import { useBackCloses } from "../../shared/back-button.ts";
import { Confirmation, type Deed } from "../../shared/confirmation.tsx";
import { type Action, Alarm, Button, IconButton, Sentences } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { isOnDevice } from "../../shared/edition.ts";
import { present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { complain, complaint } from "../../table/complaints.ts";
import { type Gathering, SeatRow } from "./seat-row.tsx";

interface PeopleButtonProps extends Gathering {
  isWaiting: boolean;
  /** Those who have been away for long enough to offer their seat to a bot. */
  missed: number[];
  /** More buttons for the dialog. */
  more(close: () => void, confirm: (deed: Deed) => void): ComponentChildren;
}

/** With `isWaiting`, an answer is overdue, whatever the socket looks like. */
export function PeopleButton({ isWaiting, missed, more, ...gathering }: PeopleButtonProps) {
  const { snapshot, company, mine } = gathering;
  const dialog = useDialog();
  const [link, setLink] = useState<Pick<Link, "title" | "Card"> | null>(null);
  const [deed, setDeed] = useState<Deed | null>(null);
  const backToList = () => {
    setDeed(null);
    setLink(null);
  };
  const close = () => {
    backToList();
    dialog.close();
  };
  useBackCloses(Boolean(link ?? deed), backToList);
  const light = !company || isWaiting ? "offline" : company.absent.length ? "someone-away" : "connected";
  const isHere = isOnDevice(snapshot.id);
  const television = { title: t("tv.attach"), Card: () => <TelevisionCard table={snapshot.id} /> };
  const remarks = [
    t(isHere ? "offline.table" : !company ? "error.0" : isWaiting ? "line.slow" : "people.connected"),
    isHere && t("offline.thinksLess"),
    company !== null && company.spectators > 0 && t("people.spectators", { count: company.spectators }),
  ];
  return (
    <>
      <IconButton name="people" label={t("people")} light={light} press={dialog.open} />
      {dialog.isOpen && (
        <Dialog title={(link ?? deed)?.title ?? t("people")} close={close}>
          {link ? (
            <link.Card />
          ) : deed ? (
            <Confirmation deed={deed} close={() => setDeed(null)} />
          ) : (
            <div class="people">
              <ol class="roster">
                {snapshot.seats.map((_, seat) => {
                  const action = standInAction(gathering, seat, missed, setDeed);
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
              {mine && !snapshot.is_over && (
                <Actions title={t("people.thisGame")}>
                  {more(close, setDeed)}
                  {waysToLeave(gathering).map((way, place) => (
                    <Button key={place} name="leave" label={way.title} press={() => setDeed(way)} />
                  ))}
                </Actions>
              )}
              {!isHere && (
                <Actions title={t("people.elsewhere")}>
                  <LinkButtons links={tableLinks(snapshot, mine)} show={setLink} />
                  {mine && (
                    <Button
                      name="link-screen"
                      label={company?.screens ? t("tv.isConnected") : television.title}
                      press={() => setLink(television)}
                    />
                  )}
                </Actions>
              )}
              <Forgetfulness />
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

function Actions({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="people-actions">
      <h3>{title}</h3>
      <div class="buttons">{children}</div>
    </section>
  );
}

function waysToLeave({ snapshot, mine }: Gathering): Deed[] {
  const own = mine?.tokens.flatMap((token, seat) => (token ? [{ token, seat }] : [])) ?? [];
  if (snapshot.is_over || !own.length) return [];
  if (own.length > 1) return own.map(({ token, seat }) => leavingASeat(snapshot, seat, token));
  // Against bots alone, abandoning the game does the same.
  if (snapshot.seats.filter(({ bot }) => !bot).length === 1) return [];
  return [{ ...leavingTheTable(snapshot, [own[0].seat]), done: () => location.assign("#/") }];
}

/** `confirm` is asked before the last person hands over. Another's seat is never the last. */
export function standInAction(
  { snapshot: { id, seats, is_over, daily }, mine }: Gathering,
  seat: number,
  missed: number[],
  confirm?: (deed: Deed) => void,
): Action | null {
  const own = mine?.tokens[seat];
  const token = own ?? mine?.tokens.find(Boolean);
  if (!token || is_over || daily || seats[seat].bot) return null;
  if (seats[seat].stand_in) {
    const press = () => api.takeSeatBack(id, token, seat).catch(complain);
    return own ? { name: `take-back-${seat}`, label: t("people.takeBack"), press, primary: true } : null;
  }
  const isLast = seats.every(({ bot, stand_in }, other) => bot || stand_in || other === seat);
  const request = () => api.handOver(id, token, seat);
  const deed = { title: t("people.handOver"), consequence: t("people.reallyLast"), request };
  const press = () => (isLast && confirm ? confirm(deed) : request().catch(complain));
  return own || missed.includes(seat) ? { name: `hand-over-${seat}`, label: deed.title, press } : null;
}
