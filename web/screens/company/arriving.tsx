/** Where a link leads: an invite to a free seat, a seat's own link to that seat. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "../../games/index.ts";
import { api, ask, tableAddress } from "../../shared/api.ts";
import { Alarm, classes, Sentences } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { deviceToken, ensureDevice, me, rename, reservedToken } from "../../shared/me.ts";
import { myTables } from "../../shared/my-tables.ts";
import { faultInName, isBlank } from "../../shared/names.ts";
import { asRefusal, isRefusal, NOT_NOW } from "../../shared/refused.ts";
import { useNoReload } from "../../shared/release.ts";
import { recall, remember } from "../../shared/storage.ts";
import { listed, t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import type { Schemas, Snapshot } from "../../shared/wire.ts";
import type { Routed } from "../route.ts";
import { Awaiting } from "../trouble.tsx";
import { NameField } from "./name-field.tsx";
import { useTermsInWords, WaitingRoom } from "./waiting-room.tsx";

type Preview = Schemas["InvitePreview"];

export function SeatScreen({ path: [id = "", token = "", invite] }: Routed) {
  const fetched = useFetched(() => keepSeat(id, token, invite));
  return fetched.isCurrent ? <ToTheTable id={id} /> : <Awaiting fetched={fetched} />;
}

export function JoinScreen({ path: [id = "", invite = ""] }: Routed) {
  const [looks, setLooks] = useState(0);
  const fetched = useFetched(() => lookAtInvite(id, invite), looks);
  if (!fetched.value) return <Awaiting fetched={fetched} />;
  const { snapshot, preview, mine } = fetched.value;
  if (mine && preview.state !== "closed") return <ToTheTable id={id} invite={invite} />;
  const game = gameNamed(snapshot.game);
  return (
    <WaitingRoom snapshot={snapshot}>
      <section class={`new-table invitation ${game.name}`}>
        <game.Emblem />
        <h2>{t("join.title", { game: t(`${game.name}.title`) })}</h2>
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
  if (!deviceToken()) reservedToken();
  // The first page stored this while a join was under way.
  const joining = recall("joining", { id: "", token: "" });
  if (joining.id === id) await keepSeat(id, joining.token, invite).catch(asRefusal);
  const [standing, preview] = await Promise.all([myTables.check(id), previewOf(id, invite)]);
  return { ...standing, preview };
}

function previewOf(id: string, invite: string): Promise<Preview> {
  return ask(`${tableAddress(id)}/preview`, { token: deviceToken(), body: { invite } });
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
  useNoReload();

  function hear(found: string | null | Schemas["Joined"]) {
    if (typeof found === "string") {
      setFault(found);
      return field.current?.focus();
    }
    if (!found) return lookAgain();
    const tokens = snapshot.seats.map((_, seat) => (seat === found.seat ? found.token : null));
    myTables.keep(id, tokens, { invite, shown: snapshot.version });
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
  const company = names.length ? [t("join.company", { names: listed(names) })] : [];
  return (
    <form onSubmit={submit}>
      <p>
        <Sentences of={[...company, ...terms]} />
      </p>
      <label for="name">
        {t("join.name")}
        <NameField ref={field} id="name" data-key="name" value={name} change={setName} />
      </label>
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
  const [token, snapshot] = await Promise.all([ensureDevice(name), api.glance(id)]);
  const fault = faultInName(name, namesAt(snapshot));
  // The name may be one's own, from another tab or an earlier attempt.
  if (fault && !(await previewOf(id, invite)).yours.length) return fault;
  try {
    const body = { invite, name, version: snapshot.version };
    const joined = await ask<Schemas["Joined"]>(`${tableAddress(id)}/join`, { token, body });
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

async function keepSeat(id: string, token: string, invite?: string): Promise<void> {
  const { seats, seat: mine, version } = await api.glance(id, token);
  const tokens = seats.map((_, seat) => (seat === mine ? token : null));
  if (mine !== null) myTables.keep(id, tokens, { shown: version, ...(invite && { invite }) });
}
