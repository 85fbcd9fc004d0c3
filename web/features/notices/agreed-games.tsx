/** Watches for the start of an agreed game from any screen. */

import "./notices.css";
import { useLayoutEffect } from "preact/hooks";
import { groupAddress, tableAddress } from "../../shared/api.ts";
import { Button, IconButton } from "../../shared/controls.tsx";
import { useFetched, useWindowEvent } from "../../shared/hooks.ts";
import { askAsMe } from "../../shared/me.ts";
import { t } from "../../shared/texts.ts";
import { sound } from "../../table/sounds.ts";
import type { Group } from "../group/plan.ts";
import { useGroupLine } from "../group/use-group.ts";
import { agreements, followedGroups, leftLobbies, setAgreement, setLeftLobby, startedTable } from "./agreements.ts";

export function AgreedGames() {
  const unwatched = agreements.value.filter(({ group }) => !followedGroups.value.includes(group));
  return (
    <>
      {unwatched.map(({ group }) => (
        <WatchGroup key={group} id={group} />
      ))}
      {leftLobbies.value.map((table) => (
        <WatchLobby key={table} table={table} />
      ))}
      {startedTable.value && <StartedGame table={startedTable.value} />}
    </>
  );
}

function WatchGroup({ id }: { id: string }) {
  const { isShutOut } = useWatched(groupAddress(id));
  useLayoutEffect(() => void (isShutOut && setAgreement(id, null)), [isShutOut]);
  return null;
}

/** A lobby may fill up days later, so the person is only called, and stays where they are. */
function WatchLobby({ table }: { table: string }) {
  const { group, isShutOut } = useWatched(`${tableAddress(table)}/group`);
  useLayoutEffect(() => {
    const game = group?.games.find(({ id }) => id === table);
    const isOn = game !== undefined && !game.is_over && game.yours.length > 0;
    const isLobby = game === group?.games[0] && Boolean(group?.invite);
    if (isOn && !isLobby && location.hash !== `#/table/${table}`) startedTable.value = table;
    if (isShutOut || (group && !(isOn && isLobby))) setLeftLobby(table, false);
  }, [group, isShutOut]);
  return null;
}

/** A group's socket is used, because a table's would show the person as present there. */
function useWatched(address: string): { group?: Group; isShutOut: boolean } {
  const fetched = useFetched(() => askAsMe<Group>(address));
  const live = useGroupLine(fetched.value, false);
  const refusal = live?.state.is === "broken" ? live.state.refusal : fetched.failure;
  return { group: live?.group, isShutOut: refusal?.isPassing === false };
}

function StartedGame({ table }: { table: string }) {
  const address = `#/table/${table}`;
  const dismiss = () => {
    startedTable.value = null;
  };
  const go = () => {
    dismiss();
    location.assign(address);
  };
  useLayoutEffect(() => void sound("turn"), [table]);
  useWindowEvent("hashchange", () => location.hash === address && dismiss());
  return (
    <div class="started-game" role="alert">
      <strong>{t("notices.start")}</strong>
      <Button name="to-started-game" label={t("group.toTable")} press={go} primary />
      <IconButton name="close" label={t("close")} press={dismiss} />
    </div>
  );
}
