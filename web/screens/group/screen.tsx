/** The way into a group: a member arrives, and anyone else with its link is asked for a name. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../../shared/api.ts";
import { Alarm, IconButton, Sentences } from "../../shared/controls.tsx";
import { useBusy, useFetched, useTitle } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { ensureDevice, me } from "../../shared/me.ts";
import { faultInName } from "../../shared/names.ts";
import { isRefusal, NO_SEAT, UNKNOWN } from "../../shared/refused.ts";
import { useNoReload } from "../../shared/release.ts";
import { SettingsButton } from "../../shared/settings-button.tsx";
import { recall } from "../../shared/storage.ts";
import { listed, t, wordsFor } from "../../shared/texts.ts";
import type { Schemas } from "../../shared/wire.ts";
import { NameField } from "../company/name-field.tsx";
import type { Routed } from "../route.ts";
import { TalkSection } from "../talk/talk.tsx";
import { Awaiting, Trouble } from "../trouble.tsx";
import { GameOn, PastGames } from "./games.tsx";
import { GroupLink, Members } from "./members.tsx";
import { groupAddress, passesFor, seatTokensIn } from "./membership.ts";
import { NextGameCard } from "./next-game.tsx";
import { useGroup } from "./use-group.ts";
import { useRequests } from "./use-requests.ts";
import "./group.css";

export function GroupScreen({ path: [id = "", key] }: Routed) {
  useTitle(null);
  return key ? <ByTheLink id={id} linkKey={key} /> : <AsAMember id={id} />;
}

function AsAMember({ id }: { id: string }) {
  const [changes, setChanges] = useState(0);
  const fetched = useFetched(() => passesFor(groupAddress(id), seatTokensIn(id)), changes);
  const live = useGroup(fetched.value, true);
  const lookAgain = () => setChanges((count) => count + 1);
  // Another of this browser's people may still be a member.
  const isShutOut = live?.state.is === "broken" && [NO_SEAT, UNKNOWN].includes(live.state.refusal.status);
  useLayoutEffect(() => void (isShutOut && lookAgain()), [isShutOut]);
  if (!live || fetched.failure?.isPassing === false) return <Awaiting fetched={fetched} />;

  const { group, passes, talk } = live;
  const own = group.members.filter(({ yours }) => yours);
  const place = {
    address: groupAddress(id),
    heard: talk,
    speakers: own.slice(0, 1).map(({ name }) => ({ name, token: () => passes[0].token })),
    isOwn: ({ speaker }: { speaker: string }) => own.some((member) => member.id === speaker),
  };
  return (
    <Frame>
      {group.games[0].is_over ? <NextGameCard live={live} /> : <GameOn live={live} />}
      {own.length < group.members.length && <TalkSection place={place} />}
      <Members live={live} lookAgain={lookAgain} />
      <GroupLink live={live} />
      <PastGames live={live} />
    </Frame>
  );
}

function ByTheLink({ id, linkKey }: { id: string; linkKey: string }) {
  const look = () => ask<Schemas["GroupPreview"]>(`${groupAddress(id)}/preview`, { body: { key: linkKey } });
  const fetched = useFetched(() =>
    passesFor(groupAddress(id), seatTokensIn(id)).then(
      () => arrive(id),
      (error) => (isRefusal(error, NO_SEAT) ? look() : Promise.reject(error)),
    ),
  );
  const { value: preview, failure } = fetched;
  if (failure) return <Trouble words={failure.status === NO_SEAT ? t("group.deadLink") : wordsFor(failure)} />;
  return preview ? <Newcomer {...{ id, linkKey, preview, look }} /> : <Awaiting fetched={fetched} />;
}

interface NewcomerProps {
  id: string;
  linkKey: string;
  preview: Schemas["GroupPreview"];
  look: () => Promise<Schemas["GroupPreview"]>;
}

function Newcomer({ id, linkKey, preview, look }: NewcomerProps) {
  const [entry, setEntry] = useState(() => me.peek()?.name ?? recall("name", ""));
  const [fault, setFault] = useState(preview.is_full ? "group.full" : null);
  const { send, trouble } = useRequests();
  const [busy, run] = useBusy();
  useNoReload();

  async function join() {
    const name = entry.trim();
    const { names } = await look().catch(() => preview);
    const found = faultInName(name, names);
    setFault(found === "join.nameTaken" ? "group.nameTaken" : found);
    if (found) return;
    const request = async () =>
      ask(`${groupAddress(id)}/members`, { token: await ensureDevice(name), body: { key: linkKey, name } });
    if (await send(request)) arrive(id);
  }

  const submit = (event: Event) => {
    event.preventDefault();
    run(join);
  };
  const about = [
    preview.names.length > 0 && t("group.company", { names: listed(preview.names) }),
    preview.is_playing && t("group.invited.playing"),
  ];
  return (
    <Frame title="Spieltisch">
      <form class="new-table invitation" onSubmit={submit}>
        <h2>{t("group.invited")}</h2>
        <p>
          <Sentences of={present(about)} />
        </p>
        {!preview.is_full && (
          <label for="name">
            {t("join.name")}
            <NameField id="name" data-key="name" value={entry} change={setEntry} />
          </label>
        )}
        <Alarm>{fault ? t(fault) : trouble}</Alarm>
        {!preview.is_full && (
          <button type="submit" class="primary" data-key="join" aria-busy={busy || undefined}>
            {t("group.join")}
          </button>
        )}
      </form>
    </Frame>
  );
}

function Frame({ title = t("group.title"), children }: { title?: string; children: ComponentChildren }) {
  return (
    <main class="front waiting-room group">
      <header>
        <IconButton name="home" label={t("home")} press={() => location.assign("#/")} />
        <h1>{title}</h1>
        <SettingsButton />
      </header>
      {children}
    </main>
  );
}

/** Takes the link's key out of the address bar and the history. */
function arrive(id: string): undefined {
  location.replace(`#/group/${id}`);
}
