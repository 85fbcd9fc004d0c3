/** The result's way on to the group's next game. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api, tableAddress } from "../../shared/api.ts";
import { type Action, Alarm, Button } from "../../shared/controls.tsx";
import { isOnDevice } from "../../shared/edition.ts";
import { useFetched } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { askAsMe } from "../../shared/me.ts";
import type { MyTable } from "../../shared/my-tables.ts";
import { hasOnePerson } from "../../shared/one-person.ts";
import { t } from "../../shared/texts.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import type { Snapshot } from "../../shared/wire.ts";
import { namesOf } from "./next-game.tsx";
import { type Group, isTheSameAgain, standing } from "./plan.ts";
import { type LiveGroup, useGroup } from "./use-group.ts";

export interface Sequel {
  live: LiveGroup | null;
  /** Someone with a seat here is taken for a member until the server has answered. */
  isAwaited: boolean;
  delay: string | null;
}

/** Follows a finished table's group, also while the result is put aside. */
export function useSequel({ id, is_over }: Snapshot, mine?: MyTable): Sequel {
  const find = async () => (is_over && !isOnDevice(id) ? askAsMe<Group>(`${tableAddress(id)}/group`) : undefined);
  const fetched = useFetched(find, String(is_over));
  const live = useGroup(fetched.value, false);
  const isShutOut = live?.state.is === "broken" && !live.state.refusal.isPassing;
  return {
    live: isShutOut ? null : live,
    isAwaited: Boolean(mine) && !live && fetched.failure?.isPassing !== false,
    delay: delayInWords(fetched),
  };
}

export function PlayAgain({ table, sequel: { live, isAwaited, delay } }: { table: Snapshot; sequel: Sequel }) {
  const [isWanted, setWanted] = useState(false);
  const isSame = live !== null && isTheSameAgain(live.group, table) && standing(live.group).own.length > 0;
  const isAlone = live ? live.group.members.length === 1 : hasOnePerson(table);
  const openGroup = () => location.assign(`#/group/${live?.group.id}`);
  // The touch came before the group was known.
  useLayoutEffect(() => {
    if (!isWanted || !live) return;
    setWanted(false);
    if (isSame) live.agree(true);
    else if (isAlone) goOnAlone(live.group);
    else openGroup();
  }, [isWanted, !live]);
  if (!live && !isAwaited) return table.rematch ? <WatchOn following={table.rematch} /> : null;

  const again = { name: "again", label: t("result.again"), primary: true };
  const [action, remark]: [Action, string | null] = live
    ? stateOf(live)
    : [{ ...again, press: () => setWanted(true) }, null];

  function stateOf({ group, agree }: LiveGroup): [Action, string | null] {
    const { ready, awaited, hasAgreed } = standing(group);
    const [latest] = group.games;
    if (isAlone && !isSame) {
      const label = t(latest.is_over ? "again.newGame" : "again.latestGame");
      return [{ ...again, label, press: () => goOnAlone(group) }, null];
    }
    if (latest.id !== table.id)
      return [
        { ...again, label: t("group.open"), press: openGroup },
        t(latest.is_over || latest.is_shelved ? "group.movedOn" : "group.isPlaying"),
      ];
    if (hasAgreed)
      return [
        { name: "withdraw", label: t("group.withdraw"), press: () => agree(false) },
        t("group.waiting", { names: namesOf(awaited) }),
      ];
    const eager = ready.length ? t("group.want", { names: namesOf(ready), count: ready.length }) : null;
    if (isSame) return [{ ...again, press: () => agree(true) }, eager];
    return [
      { ...again, label: t("group.next.see"), press: openGroup },
      present([t("group.next.differs"), eager]).join(" "),
    ];
  }

  return (
    <>
      <Button {...action} busy={isWanted || live?.isBusy} />
      {!isAlone && (!live || action.press !== openGroup) && (
        <Button name="group" label={t("group")} press={openGroup} disabled={!live} />
      )}
      <div class="sequel">
        <p role="status">{remark}</p>
        <Alarm>{live ? live.trouble : delay}</Alarm>
      </div>
    </>
  );
}

/** Someone who plays alone is shown no group. They go to the game that they have begun since, or set up a new one. */
function goOnAlone({ games: [latest] }: Group): void {
  location.assign(latest.is_over ? "#/" : `#/table/${latest.id}`);
}

/** For whoever is no member. It leads to the game that is on, however many there have been since. */
function WatchOn({ following }: { following: string }) {
  const id = useFetched(() => unfinishedFrom(following), following).value;
  return id ? (
    <a class="button primary" data-key="watch-on" href={`#/table/${id}`}>
      {t("group.watchNext")}
    </a>
  ) : null;
}

async function unfinishedFrom(id: string): Promise<string | null> {
  const { is_over, rematch } = await api.glance(id);
  return is_over ? rematch && unfinishedFrom(rematch) : id;
}
