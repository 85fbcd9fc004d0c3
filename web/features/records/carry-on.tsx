/** Takes a record of one seat's knowledge into the companion. */

import { api } from "../../shared/api.ts";
import { Button } from "../../shared/controls.tsx";
import { t } from "../../shared/texts.ts";
import type { GameRecord } from "../../shared/wire.ts";
import { complain } from "../../table/complaints.ts";
import type { Keypad } from "../../table/keypad.tsx";
import { companionGames, storedSecret } from "./companion-games.ts";
import { companionGameOf, noteCompanionGame } from "./opened.ts";

interface CarryOnProps {
  keypad: Keypad;
  record: GameRecord;
  seat: number;
}

export function CarryOn({ keypad, record, seat }: CarryOnProps) {
  async function carryOn() {
    const begun = companionGames.find(companionGameOf(record) ?? "");
    if (begun) location.assign(`#/companion/${begun.id}`);
    else noteCompanionGame(record, companionGames.begin({ ...record, seat }, await entriesOf(keypad, record, seat)));
  }
  return <Button name="play-on" label={t("companion.carryOn")} press={() => carryOn().catch(complain)} />;
}

/** The companion takes a bare secret for the seat's own. So each one that the seat's view hides gets its owner's seat. */
async function entriesOf(keypad: Keypad, record: GameRecord, seat: number): Promise<string[][]> {
  const { views } = await api.position(record, record.steps.length, [seat]);
  const owners = views[0].history
    .filter(({ type }) => keypad.secrets.includes(type))
    .map((event) => ("step" in event && !event.step ? event.seat : null));
  const known = record.steps.flatMap((step) => {
    const owner = keypad.secrets.includes(step.split(" ")[0]) ? owners.shift() : null;
    if (step.endsWith("?")) return [];
    return typeof owner === "number" ? storedSecret(owner, step) : step;
  });
  return keypad.entriesOf(known);
}
