/** The television as the table. It shows a group's lobby and then each of its games, and needs no touch for that. */

import "./television.css";
import "./lobby.css";
import "./playing.css";
import "./podium.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GAMES, gameNamed } from "../../games/index.ts";
import type { Action } from "../../shared/controls.tsx";
import { type Routed, showAddress } from "../../shared/route.ts";
import { t } from "../../shared/texts.ts";
import { useWakeLock } from "../../shared/wake-lock.ts";
import { unlock } from "../../table/sounds/speaker.ts";
import { Controls } from "./controls.tsx";
import { useKeptInvite } from "./invitation.tsx";
import { BetweenGames, Lobby, Waiting, WithoutATable } from "./lobby.tsx";
import { Playing } from "./playing.tsx";
import type { GroupOutline } from "./screen-line.ts";
import { type Screen, useScreen } from "./use-screen.ts";
import { useWatching } from "./use-watching.ts";

export function TelevisionScreen({ path: [wanted] }: Routed) {
  const screen = useScreen(GAMES.has(wanted) ? wanted : undefined);
  const { state, refusal, trouble } = screen;
  const group = state?.group ?? null;
  const first = useRef<GroupOutline | null>(null);
  if (first.current?.id !== group?.id) first.current = group;
  useWakeLock(true);
  useKeptInvite(state);
  useLayoutEffect(() => {
    unlock(); // sound starts now if the press that led here allows it, and otherwise at the next key
    showAddress("#/tv"); // so that a reload keeps a game that is chosen here later
    document.documentElement.classList.add("on-television");
    return () => document.documentElement.classList.remove("on-television");
  }, []);

  const table = group?.games[0];
  return (
    <>
      {!state ? (
        <Waiting trouble={trouble} />
      ) : !group || !table ? (
        <WithoutATable code={state.code} refusal={refusal} trouble={trouble} />
      ) : (
        <Table key={table.id} screen={screen} group={group} isNew={table.id !== first.current?.games[0].id} />
      )}
      <Controls hides={Boolean(group?.members.length)} more={group ? waysOn(screen, group) : []} />
    </>
  );
}

/** Until somebody has joined, the game can be changed here. After that, the phones decide. */
function waysOn({ startAfresh }: Screen, { members, games }: GroupOutline): Action[] {
  if (members.length) return [{ name: "new-group", label: t("tv.newGroup"), press: () => startAfresh() }];
  return [...GAMES.keys()]
    .filter((name) => name !== games[0].game)
    .map((name, place) => ({
      name: `other-game-${place}`,
      label: t("tv.otherGame", { game: t(`${name}.title`) }),
      press: () => startAfresh(name),
    }));
}

/** `isNew` if the game has begun while the screen was on. */
function Table({ screen, group, isNew }: { screen: Screen; group: GroupOutline; isNew: boolean }) {
  const [{ id, game: name, is_shelved }] = group.games;
  const game = gameNamed(name);
  const { latest, playing, company, trouble: ownTrouble } = useWatching(game, id, screen.token, isNew);
  const trouble = ownTrouble ?? screen.trouble;
  if (!latest || !playing) return <Waiting trouble={trouble} />;
  if (is_shelved || (latest.is_over && !latest.has_started)) return <BetweenGames group={group} trouble={trouble} />;
  if (!latest.has_started) return <Lobby table={latest} group={group} code={screen.state?.code} trouble={trouble} />;
  return <Playing {...{ game, group, latest, playing, company, trouble }} />;
}
