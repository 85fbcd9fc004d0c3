/** Watches for the start of an agreed game from any screen. */

import "./notices.css";
import { useLayoutEffect } from "preact/hooks";
import { groupAddress } from "../../shared/api.ts";
import { Button, IconButton } from "../../shared/controls.tsx";
import { useFetched, useWindowEvent } from "../../shared/hooks.ts";
import { askAsMe } from "../../shared/me.ts";
import { t } from "../../shared/texts.ts";
import { sound } from "../../table/sounds.ts";
import type { Group } from "../group/plan.ts";
import { useGroupLine } from "../group/use-group.ts";
import { agreements, followedGroups, setAgreement, startedTable } from "./agreements.ts";

export function AgreedGames() {
  const unwatched = agreements.value.filter(({ group }) => !followedGroups.value.includes(group));
  return (
    <>
      {unwatched.map(({ group }) => (
        <Watch key={group} id={group} />
      ))}
      {startedTable.value && <StartedGame table={startedTable.value} />}
    </>
  );
}

function Watch({ id }: { id: string }) {
  const fetched = useFetched(() => askAsMe<Group>(groupAddress(id)));
  const state = useGroupLine(fetched.value, false)?.state;
  const refusal = state?.is === "broken" ? state.refusal : fetched.failure;
  const isShutOut = refusal?.isPassing === false;
  useLayoutEffect(() => void (isShutOut && setAgreement(id, null)), [isShutOut]);
  return null;
}

function StartedGame({ table }: { table: string }) {
  const address = `#/table/${table}`;
  const dismiss = () => {
    startedTable.value = null;
  };
  useLayoutEffect(() => void sound("turn"), [table]);
  useWindowEvent("hashchange", () => location.hash === address && dismiss());
  return (
    <div class="started-game" role="alert">
      <strong>{t("notices.start")}</strong>
      <Button name="to-started-game" label={t("group.toTable")} press={() => location.assign(address)} primary />
      <IconButton name="close" label={t("close")} press={dismiss} />
    </div>
  );
}
