/** Where a link leads: an invite to a free seat, a private link to one's own. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { Alarm, Sentences } from "../../shared/controls.tsx";
import { useBusy, useFetched } from "../../shared/hooks.ts";
import { myTables } from "../../shared/my-tables.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { useNoReload } from "../../shared/release.ts";
import { recall, remember } from "../../shared/storage.ts";
import { listed, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Routed } from "../route.ts";
import { Awaiting } from "../trouble.tsx";
import { NameField } from "./name-field.tsx";
import { termsInWords, WaitingRoom } from "./waiting-room.tsx";

export function SeatScreen({ path: [id = "", token = "", invite] }: Routed) {
  const fetched = useFetched(() => keepSeat(id, token, invite));
  return fetched.isCurrent ? <ToTheTable id={id} /> : <Awaiting fetched={fetched} />;
}

export function JoinScreen({ path: [id = "", invite = ""] }: Routed) {
  const fetched = useFetched(async () => {
    const token = tokenSentTo(id);
    if (token) await keepSeat(id, token, invite).catch(asRefusal);
    return api.glance(id);
  });
  if (!fetched.value) return <Awaiting fetched={fetched} />;
  return myTables.find(id) ? <ToTheTable id={id} /> : <Invitation snapshot={fetched.value} invite={invite} />;
}

function ToTheTable({ id }: { id: string }) {
  useLayoutEffect(() => goTo(id), []);
  return null;
}

function Invitation({ snapshot, invite }: { snapshot: Snapshot; invite: string }) {
  const { id, has_started } = snapshot;
  const game = gameNamed(snapshot.game);
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(() => recall("name", ""));
  const [fault, setFault] = useState(has_started ? "error.table_full" : null);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const [busy, run] = useBusy();
  useLayoutEffect(() => field.current?.focus(), []);
  useNoReload();

  async function sit() {
    const chosen = name.trim();
    const { seats } = await api.glance(id).catch(() => snapshot);
    const isTaken = !tokenSentTo(id) && seats.some((other) => other.name === chosen);
    setRefusal(null);
    setFault(!chosen ? "join.needsName" : isTaken ? "join.nameTaken" : null);
    if (!chosen || isTaken) return field.current?.focus();
    // The token is saved before it is sent, so no second tap or lost answer can take a second seat.
    const token = tokenSentTo(id) ?? newToken();
    remember("name", chosen);
    remember("joining", { id, token });
    try {
      await api.join(id, { invite, name: chosen, token });
      await keepSeat(id, token, invite);
      goTo(id);
    } catch (error) {
      if (!asRefusal(error).isPassing) remember("joining", null);
      setRefusal(asRefusal(error));
    }
  }

  const submit = (event: Event) => {
    event.preventDefault();
    run(sit);
  };
  const names = snapshot.seats.filter(({ open }) => !open).map((other) => other.name);
  const company = names.length ? [t("join.company", { names: listed(names) })] : [];
  return (
    <WaitingRoom snapshot={snapshot}>
      <form class={`new-table invitation ${game.name}`} onSubmit={submit}>
        <game.Emblem />
        <h2>{t("join.title", { game: t(`${game.name}.title`) })}</h2>
        <p>
          <Sentences of={[...company, ...termsInWords(snapshot)]} />
        </p>
        {!has_started && (
          <label for="name">
            {t("join.name")}
            <NameField ref={field} id="name" data-key="name" value={name} change={setName} />
          </label>
        )}
        <Alarm refusal={refusal}>{fault && t(fault)}</Alarm>
        <div class="buttons begin">
          {!has_started && (
            <button type="submit" class="primary" data-key="sit" aria-busy={busy || undefined}>
              {t("join.sit")}
            </button>
          )}
          <a class="button" href={`#/table/${id}`}>
            {t("join.watch")}
          </a>
        </div>
      </form>
    </WaitingRoom>
  );
}

function tokenSentTo(id: string): string | null {
  const joining = recall("joining", { id: "", token: "" });
  return joining.id === id ? joining.token : null;
}

async function keepSeat(id: string, token: string, invite?: string): Promise<void> {
  const { seats, seat: mine, version } = await api.glance(id, token);
  const tokens = seats.map((_, seat) => (seat === mine ? token : null));
  if (mine !== null) myTables.keep(id, tokens, { shown: version, ...(invite && { invite }) });
}

/** Takes the link's secret out of the address bar and the history. */
function goTo(id: string): void {
  location.replace(`#/table/${id}`);
}

function newToken(): string {
  return [...crypto.getRandomValues(new Uint8Array(18))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
