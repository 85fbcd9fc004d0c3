/** The way into a group: a member arrives, and anyone else with its link is asked for a name. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { NextGameCard } from "../../features/group/next-game.tsx";
import type { Group } from "../../features/group/plan.ts";
import { useGroup } from "../../features/group/use-group.ts";
import { Poster } from "../../features/seats/poster.tsx";
import { OwnNameAndLook } from "../../features/seats/profile.tsx";
import { placeInGroup } from "../../features/talk/places.ts";
import { TalkSection } from "../../features/talk/talk.tsx";
import { GAMES } from "../../games/index.ts";
import { ask, groupAddress } from "../../shared/api.ts";
import { myLook } from "../../shared/cast/my-look.ts";
import { Alarm, classes, Sentences } from "../../shared/controls.tsx";
import { useFetched, useTitle, useWindowEvent } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { askAsMe, ensureDevice, me } from "../../shared/me.ts";
import { faultInName } from "../../shared/names.ts";
import { isRefusal, NO_SEAT, UNKNOWN } from "../../shared/refused.ts";
import { useNoReload } from "../../shared/release.ts";
import type { Routed } from "../../shared/route.ts";
import { ScreenHeader } from "../../shared/screen-header.tsx";
import { recall } from "../../shared/storage.ts";
import { listed, t, wordsFor } from "../../shared/texts.ts";
import { Awaiting, Trouble } from "../../shared/trouble.tsx";
import { useErrand } from "../../shared/use-errand.ts";
import type { Schemas } from "../../shared/wire.ts";
import { TodayInGroup } from "../daily/group-results.tsx";
import { GameOn, PastGames, ShelvedGames } from "./games.tsx";
import { GroupLink, Members } from "./members.tsx";
import "./group.css";

export function GroupScreen({ path: [id = "", key] }: Routed) {
  useTitle(null);
  return key ? <ByTheLink id={id} linkKey={key} /> : <AsAMember id={id} />;
}

function AsAMember({ id }: { id: string }) {
  const [changes, setChanges] = useState(0);
  const fetched = useFetched(() => fetchGroup(id), changes);
  const live = useGroup(fetched.value ?? undefined, true);
  // A socket that is refused does not say whether the device or the member has been removed.
  const isShutOut = live?.state.is === "broken" && [NO_SEAT, UNKNOWN].includes(live.state.refusal.status);
  useLayoutEffect(() => void (isShutOut && setChanges(changes + 1)), [isShutOut]);
  if (fetched.value === null) return <Trouble words={t("error.not_a_member")} />;
  if (!live || fetched.failure?.isPassing === false) return <Awaiting fetched={fetched} />;

  const { group, talk } = live;
  const [latest] = group.games;
  const own = group.members.filter(({ yours }) => yours);
  return (
    <Frame isWide>
      <div class="columns">
        <div>
          {latest.is_over || latest.is_shelved ? <NextGameCard live={live} /> : <GameOn live={live} />}
          <ShelvedGames group={group} />
          {own.length < group.members.length && <TalkSection place={placeInGroup(group, talk)} />}
        </div>
        <div>
          <Members live={live} />
          <TodayInGroup group={group.id} />
          <GroupLink live={live} />
          <PastGames group={group} />
        </div>
      </div>
    </Frame>
  );
}

/** Null for someone who is no member. */
function fetchGroup(id: string): Promise<Group | null> {
  return askAsMe<Group>(groupAddress(id)).catch((error) => (isRefusal(error, NO_SEAT) ? null : Promise.reject(error)));
}

function ByTheLink({ id, linkKey }: { id: string; linkKey: string }) {
  const look = () => ask<Schemas["GroupPreview"]>(`${groupAddress(id)}/preview`, { body: { key: linkKey } });
  const [looks, setLooks] = useState(0);
  const fetched = useFetched(async () => ((await fetchGroup(id)) ? arrive(id) : look()), looks);
  // The person may have joined in another tab.
  useWindowEvent("visibilitychange", () => document.hidden || setLooks(looks + 1));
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
  const { run, isBusy, trouble } = useErrand();
  useNoReload();

  /** Gives the fault in the name, if it has one. The person may have joined in another tab, or by an earlier attempt. */
  async function join(name: string): Promise<string | null> {
    const found = faultInName(name, (await look()).names);
    if (await fetchGroup(id)) return null;
    if (found) return found === "join.nameTaken" ? "group.nameTaken" : found;
    await ensureDevice(name);
    const body = { key: linkKey, name, ...myLook.peek(), unless_member: true };
    await askAsMe(`${groupAddress(id)}/members`, { body });
    return null;
  }

  const submit = (event: Event) => {
    event.preventDefault();
    setFault(null);
    run(
      () => join(entry.trim()),
      (found) => (found ? setFault(found) : arrive(id)),
    );
  };
  const about = [
    preview.names.length > 0 && t("group.whoIsThere", { names: listed(preview.names) }),
    preview.is_playing && t("group.invited.playing"),
  ];
  return (
    <Frame title="Spieltisch">
      <form class="new-table invitation" onSubmit={submit}>
        <Poster game={[...GAMES.keys()]} />
        <h2>{t("group.invited")}</h2>
        <p>
          <Sentences of={present(about)} />
        </p>
        {!preview.is_full && <OwnNameAndLook name={entry} change={setEntry} />}
        <Alarm>{fault ? t(fault) : trouble}</Alarm>
        {!preview.is_full && (
          <button type="submit" class="primary" data-key="join" aria-busy={isBusy || undefined}>
            {t("group.join")}
          </button>
        )}
      </form>
    </Frame>
  );
}

interface FrameProps {
  title?: string;
  isWide?: boolean;
  children: ComponentChildren;
}

function Frame({ title = t("group.title"), isWide, children }: FrameProps) {
  return (
    <main class={classes("front waiting-room group", { wide: isWide })}>
      <ScreenHeader title={title} />
      {children}
    </main>
  );
}

/** Takes the link's key out of the address bar and the history. */
function arrive(id: string): undefined {
  location.replace(`#/group/${id}`);
}
