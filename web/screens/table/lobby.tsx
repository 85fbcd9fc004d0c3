/** A table before its game: the seats fill up, and the invite is there to pass on. */

import { useState } from "preact/hooks";
import { Forgetfulness } from "../../features/me/forgetfulness.tsx";
import { leavingTheTable } from "../../features/seats/leaving.ts";
import { InviteLink, type Link, LinkButtons, seatLinks } from "../../features/seats/links.tsx";
import { Poster } from "../../features/seats/poster.tsx";
import { useTermsInWords, WaitingRoom } from "../../features/seats/waiting-room.tsx";
import { OpenSeat } from "../../features/set-up/faces.tsx";
import { SitterDialog } from "../../features/set-up/sitter-dialog.tsx";
import { USUAL_LEVEL } from "../../features/set-up/sitters.ts";
import { placeAtTable } from "../../features/talk/places.ts";
import { TalkSection } from "../../features/talk/talk.tsx";
import { TelevisionButton } from "../../features/television/attach.tsx";
import { api } from "../../shared/api.ts";
import { ConfirmationDialog, type Deed } from "../../shared/confirmation.tsx";
import { type Action, Alarm, Button, IconButton, Sentences } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { present } from "../../shared/lists.ts";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { lineInWords, useLine } from "../../table/use-line.ts";
import { SeatRow } from "./seat-row.tsx";
import { useStartsInWords } from "./starts.ts";
import { useLobbyStart } from "./use-lobby-start.ts";
import { useStay } from "./use-stay.ts";

interface LobbyProps {
  first: Snapshot;
  mine?: MyTable;
  /** The game has started, or this device has no place here any more. */
  end: () => void;
}

export function Lobby({ first, mine, end }: LobbyProps) {
  const { id } = first;
  const [snapshot, setSnapshot] = useState(first);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const [link, setLink] = useState<Link | null>(null);
  const [deed, setDeed] = useState<Deed | null>(null);
  const botChoice = useDialog();
  const starts = useStartsInWords(snapshot);
  const terms = useTermsInWords(snapshot);
  const tokens = present(mine?.tokens ?? []);
  const hostsToken = mine?.tokens.find((held, seat) => held && first.seats[seat].host);
  const token = hostsToken ?? tokens[0] ?? "";
  const { state, company, line, talk } = useLine(id, { token: token || null, also: tokens }, (latest) => {
    setSnapshot(latest);
    setRefusal(null);
    // An onlooker may have sat down on another device.
    if (!mine && latest.version > first.version) myTables.check(id).catch(asRefusal);
  });
  const isShutOut = useStay(snapshot, state, end);
  useLobbyStart(snapshot, end);

  const change = (request: Promise<unknown>) =>
    request.then(
      () => line.expect(snapshot.version + 1),
      (error) => setRefusal(asRefusal(error)),
    );
  const openSeats = snapshot.seats.flatMap(({ open }, seat) => (open ? [seat] : []));
  const people = snapshot.seats.filter(({ open, bot }) => !open && !bot).length;
  // The television shows the invite, and has opened all the seats that the game allows.
  const isOnTelevision = Boolean(company?.screens);
  const maySpareSeats = (isOnTelevision || people > 1) && starts.now !== starts.filled;
  const mayHost = company?.may_host;

  async function fillUp() {
    for (const seat of openSeats) await api.fillSeat(id, token, seat, USUAL_LEVEL);
  }

  const startNow = () => api.startNow(id, token);

  /** Someone who stands in for an absent host is asked first. */
  function starter(name: string, label: string, start: () => Promise<unknown>): Action {
    const request = () => change(start());
    const ask = () => setDeed({ title: label, consequence: t("lobby.hostIsAway"), request });
    return { name, label, press: hostsToken ? request : ask };
  }

  const leaving = mine && { ...leavingTheTable(snapshot, mine.seats), done: () => location.assign("#/") };

  function controlOf(seat: number) {
    const [{ name, host }, own] = [snapshot.seats[seat], mine?.tokens[seat]];
    if (host || own || !mayHost) return null;
    const clear = () => change(api.clearSeat(snapshot, token, seat));
    return <IconButton name="close" label={t("lobby.clear", { name })} press={clear} />;
  }

  const invite = mine && (
    <section class="new-table">
      <h2>{t("lobby.invite")}</h2>
      <InviteLink mine={mine} token={token} game={snapshot.game} />
    </section>
  );
  const seats = (
    <section class="new-table">
      <h2 aria-live="polite">
        {t(!openSeats.length ? "loading" : isOnTelevision ? "lobby.room" : "lobby.waiting", {
          count: openSeats.length,
        })}
      </h2>
      <p class="soft">
        <Sentences of={[t(isOnTelevision ? "lobby.startsOnTelevision" : "lobby.starts"), ...terms]} />
      </p>
      <ol class="roster">
        {snapshot.seats.map(
          ({ open }, seat) =>
            !open && (
              <SeatRow key={seat} snapshot={snapshot} company={company} mine={mine} seat={seat}>
                {controlOf(seat)}
              </SeatRow>
            ),
        )}
        {openSeats.length > 0 && (
          <li class="open">
            <OpenSeat />
            <div>{t("lobby.openSeats", { count: openSeats.length })}</div>
            {mayHost && <Button name="add-bot" label={t("lobby.addBot")} press={botChoice.open} />}
          </li>
        )}
      </ol>
      <Alarm refusal={refusal}>{!isShutOut && lineInWords(state)}</Alarm>
      {mayHost && (
        <div class="buttons begin">
          {maySpareSeats && <Button {...starter("start-now", starts.now, startNow)} primary={isOnTelevision} />}
          <Button {...starter("fill-up", starts.filled, fillUp)} primary={isOnTelevision && !maySpareSeats} />
        </div>
      )}
      <div class="buttons begin lesser">
        {mine && <TelevisionButton table={id} isConnected={isOnTelevision} />}
        <LinkButtons links={seatLinks(snapshot, mine)} show={setLink} />
        {leaving && <Button name="leave" label={leaving.title} press={() => setDeed(leaving)} />}
      </div>
    </section>
  );
  const leadsWithInvite = Boolean(hostsToken) && !isOnTelevision;
  return (
    <WaitingRoom snapshot={snapshot} isWide>
      <Forgetfulness />
      <div class="columns">
        <div>
          <Poster game={snapshot.game} seats={snapshot.seats} />
          {leadsWithInvite ? invite : seats}
        </div>
        <div>
          {leadsWithInvite && seats}
          <TalkSection place={placeAtTable(snapshot, mine, talk)} />
          {!leadsWithInvite && invite}
        </div>
      </div>
      {botChoice.isOpen && openSeats.length > 0 && (
        <SitterDialog
          game={snapshot.game}
          seat={openSeats[0]}
          taken={snapshot.seats.map(({ name }) => name)}
          choose={({ name, level }) => change(api.fillSeat(id, token, openSeats[0], level, name))}
          close={botChoice.close}
        />
      )}
      {link && (
        <Dialog title={link.title} close={() => setLink(null)}>
          <link.Card />
        </Dialog>
      )}
      {deed && <ConfirmationDialog deed={deed} close={() => setDeed(null)} />}
    </WaitingRoom>
  );
}
