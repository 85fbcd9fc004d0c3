/** Takes a person to the group's next game when it starts. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { groupAddress, tableAddress } from "../../shared/api.ts";
import { myTables } from "../../shared/my-tables.ts";
import { isTyping, isTypingInAForm } from "../../shared/typing.ts";
import { type Group, standing } from "../group/plan.ts";
import { moveOn } from "../talk/keep-typing.ts";
import { moveDraft } from "../talk/use-outbox.ts";
import { agreementIn, setAgreement, startedTable } from "./agreements.ts";

/** Screens where a person only looks on. "" is the front page. */
const IDLE_SCREENS = ["", "replay", "review", "group", "guide", "me"];

/** It takes along whoever has agreed to that game, or with `leadsEveryone`, anyone who has a seat at it. */
export function useGameStart(group: Group | undefined, leadsEveryone: boolean): void {
  const seenLast = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (!group) return;
    const [{ id, is_over, yours }] = group.games;
    const agreement = agreementIn(group.id);
    const before = agreement?.after ?? seenLast.current ?? id;
    seenLast.current = id;
    if (before !== id && !is_over && yours.length) {
      myTables.keep(id, yours); // so that the game is shown from its start
      const places = [groupAddress(group.id), tableAddress(before)];
      const isLed = leadsEveryone || agreement !== undefined;
      if (isLed && isBusyElsewhere(group)) startedTable.value = id;
      else if (isLed) moveOn(() => goToTable(id, places));
    }
    // An agreement that the group does not show yet may be on its way.
    if (standing(group).hasAgreed) setAgreement(group.id, { plan: group.next.id, after: id });
    else if (before !== id || agreement?.plan !== group.next.id) setAgreement(group.id, null);
  }, [group]);
}

function goToTable(id: string, placesOfTalk: string[]): void {
  for (const place of placesOfTalk) moveDraft(place, tableAddress(id));
  location.assign(`#/table/${id}`);
}

/** Whether the person is at another game, for example, or is typing something that would be lost. */
function isBusyElsewhere({ id: group, games }: Group): boolean {
  const [, screen = "", id] = location.hash.split("/");
  const isWithGroup = screen === "table" ? games.some((game) => game.id === id) : screen === "group" && id === group;
  if (isWithGroup) return isTypingInAForm();
  return isTyping() || !IDLE_SCREENS.includes(screen);
}
