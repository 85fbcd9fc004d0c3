/** Where a link leads: an invite to a free seat, a seat's own link to that seat. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Poster } from "../features/seats/poster.tsx";
import { OwnNameAndLook } from "../features/seats/profile.tsx";
import { useTermsInWords, WaitingRoom } from "../features/seats/waiting-room.tsx";
import { lookBeside } from "../features/set-up/sitters.ts";
import { api, ask, tableAddress } from "../shared/api.ts";
import { looksOf } from "../shared/cast/looks.ts";
import { chooseLook, myLook } from "../shared/cast/my-look.ts";
import { Alarm, classes, Sentences } from "../shared/controls.tsx";
import { useFetched } from "../shared/hooks.ts";
import { askAsMe, ensureDevice, me, rename } from "../shared/me.ts";
import { myTables, seatChanges } from "../shared/my-tables.ts";
import { faultInName, isBlank } from "../shared/names.ts";
import { asRefusal, isRefusal, NO_SEAT, NOT_NOW } from "../shared/refused.ts";
import { useNoReload } from "../shared/release.ts";
import type { Routed } from "../shared/route.ts";
import { recall, remember } from "../shared/storage.ts";
import { listed, t } from "../shared/texts.ts";
import { Awaiting } from "../shared/trouble.tsx";
import { useErrand } from "../shared/use-errand.ts";
import type { Schemas, Snapshot } from "../shared/wire.ts";

type Preview = Schemas["InvitePreview"];

export function SeatScreen({ path: [id = "", token = ""] }: Routed) {
  const fetched = useFetched(() => takeSeat(id, token));
  if (fetched.failure?.status === NO_SEAT) return <UsedSeatLink />;
  return fetched.isCurrent ? <ToTheTable id={id} /> : <Awaiting fetched={fetched} />;
}

function UsedSeatLink() {
  return (
    <main class="front">
      <h1>Spieltisch</h1>
      <section class="new-table">
        <Alarm>{t("link.seat.used")}</Alarm>
        <p>{t("link.seat.used.about")}</p>
        <a class="button primary" href="#/">
          {t("home")}
        </a>
      </section>
    </main>
  );
}

export function JoinScreen({ path: [id = "", invite = ""] }: Routed) {
  const [looks, setLooks] = useState(0);
  const fetched = useFetched(() => lookAtInvite(id, invite), `${looks} ${seatChanges.value}`);
  if (!fetched.value) return <Awaiting fetched={fetched} />;
  const { snapshot, preview, mine } = fetched.value;
  if (mine && preview.state !== "closed") return <ToTheTable id={id} invite={invite} />;
  const { game } = snapshot;
  return (
    <WaitingRoom snapshot={snapshot}>
      <section class="new-table invitation">
        <Poster game={game} seats={snapshot.seats} />
        <h2>{t("join.title", { game: t(`${game}.title`) })}</h2>
        {preview.state === "open" ? (
          <SitDown snapshot={snapshot} invite={invite} lookAgain={() => setLooks(looks + 1)} />
        ) : (
          <TooLate id={id} preview={preview} />
        )}
      </section>
    </WaitingRoom>
  );
}

async function lookAtInvite(id: string, invite: string) {
  const [standing, preview] = await Promise.all([
    myTables.check(id),
    ask<Preview>(`${tableAddress(id)}/preview`, { body: { invite } }),
  ]);
  return { ...standing, preview };
}

/** Takes the link's secret out of the address bar and the history. */
function ToTheTable({ id, invite }: { id: string; invite?: string }) {
  useLayoutEffect(() => {
    if (invite) myTables.note(id, { invite });
    location.replace(`#/table/${id}`);
  }, []);
  return null;
}

function TooLate({ id, preview: { state, group } }: { id: string; preview: Preview }) {
  return (
    <>
      <p role="alert">{t(state === "closed" ? "error.table_closed" : `join.${state}`)}</p>
      <div class="buttons begin">
        {group && (
          <a class="button primary" data-key="next-game" href={`#/group/${group.id}/${group.key}`}>
            {t("join.next")}
          </a>
        )}
        <a class={classes("button", { primary: !group })} href={state === "closed" ? "#/" : `#/table/${id}`}>
          {t({ closed: "home", finished: "join.result", full: "join.watch", open: "join.watch" }[state])}
        </a>
      </div>
    </>
  );
}

function SitDown({ snapshot, invite, lookAgain }: { snapshot: Snapshot; invite: string; lookAgain: () => void }) {
  const { id } = snapshot;
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(() => me.value?.name ?? recall("name", ""));
  const [fault, setFault] = useState<string | null>(null);
  const { run, isBusy, trouble } = useErrand();
  useLayoutEffect(() => field.current?.focus(), []);
  // A newcomer's portrait was drawn by lot, so it gives way to those at the table.
  useLayoutEffect(() => {
    const seated = snapshot.seats.filter(({ open }) => !open);
    const isTaken = looksOf(seated).some(({ portrait }) => portrait === myLook.peek().portrait);
    if (isTaken && !me.peek()) chooseLook(lookBeside(seated));
  }, []);
  useNoReload();

  function hear(found: string | null | Schemas["Joined"]) {
    if (typeof found === "string") {
      setFault(found);
      return field.current?.focus();
    }
    if (!found) return lookAgain();
    myTables.keep(id, [found.seat]);
    myTables.note(id, { invite, shown: snapshot.version });
    location.replace(`#/table/${id}`);
  }

  function submit(event: Event) {
    event.preventDefault();
    setFault(null);
    if (isBlank(name)) hear("join.needsName");
    else run(() => sit(id, invite, name.trim()), hear);
  }

  const terms = useTermsInWords(snapshot);
  const names = namesAt(snapshot);
  const whoIsThere = names.length ? [t("join.whoIsThere", { names: listed(names) })] : [];
  return (
    <form onSubmit={submit}>
      <p class="soft">
        <Sentences of={[...whoIsThere, ...terms]} />
      </p>
      <OwnNameAndLook field={field} name={name} change={setName} />
      <Alarm>{fault ? t(fault) : trouble}</Alarm>
      <div class="buttons begin">
        <button type="submit" class="primary" data-key="sit" aria-busy={isBusy || undefined}>
          {t("join.sit")}
        </button>
        <a class="button" href={`#/table/${id}`}>
          {t("join.watch")}
        </a>
      </div>
    </form>
  );
}

/** Gives the seat, or the fault in the name, or nothing if no seat is to be had. A person gets one seat at most. */
async function sit(id: string, invite: string, name: string): Promise<Schemas["Joined"] | string | null> {
  const [snapshot] = await Promise.all([api.glance(id), ensureDevice(name)]);
  const fault = faultInName(name, namesAt(snapshot));
  // The name may be one's own, from another tab or an earlier attempt.
  if (fault && !(await myTables.check(id)).mine) return fault;
  try {
    const body = { invite, name, ...myLook.peek(), version: snapshot.version };
    const joined = await askAsMe<Schemas["Joined"]>(`${tableAddress(id)}/join`, { body });
    remember("name", name);
    if (name !== me.peek()?.name) rename(name).catch(asRefusal);
    return joined;
  } catch (error) {
    if (!isRefusal(error, NOT_NOW)) throw error;
    return error.problem.code === "seats_changed" ? sit(id, invite, name) : null;
  }
}

function namesAt({ seats }: Snapshot): string[] {
  return seats.filter(({ open }) => !open).map(({ name }) => name);
}

/** Moves the seat to this browser's person. A link that is used up still opens the table for whoever used it. */
async function takeSeat(id: string, token: string): Promise<void> {
  const snapshot = await api.glance(id, token).catch(async (error) => {
    if (!isRefusal(error, NO_SEAT) || !(await myTables.check(id)).mine) throw error;
  });
  if (!snapshot || snapshot.seat === null) return;
  const { seat, seats, version } = snapshot;
  await ensureDevice(seats[seat].name);
  const { adopted } = await askAsMe<Schemas["Adopted"]>("api/me/seats", { body: { tokens: [token] } });
  if (adopted.length) return;
  const known = myTables.find(id);
  myTables.keep(id, [...new Set([...(known?.seats ?? []), seat])].sort(), { shown: version });
  myTables.note(id, { seatTokens: { ...known?.seatTokens, [seat]: token } });
}
