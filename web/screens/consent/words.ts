/** Takebacks and early endings in words. */

import { present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { GamePage } from "../../table/game.ts";
import type { Aside } from "../../table/log.tsx";
import { choosers, latestChoice } from "../../table/model/history.ts";
import { tellFrom } from "../../table/sentences.ts";

type Cut = NonNullable<Snapshot["cut"]>;

export function namesAt({ seats }: Snapshot): string[] {
  return seats.map(({ name }) => name);
}

/** The seat's latest step as the log has it, how much has followed, and what becomes of luck. */
export function undoneInWords(game: GamePage, snapshot: Snapshot, seat: number): string[] {
  const { view } = snapshot;
  const place = latestChoice(game, view, [seat]);
  const [move] = place < 0 ? [] : tellFrom(view, place, namesAt(snapshot));
  const count = present(choosers(game, view).slice(place + 1)).length;
  return present([
    move && t("takeback.move", { move: move.replace(/\.$/, "") }),
    count > 0 && t("takeback.following", { count }),
    t("takeback.luck"),
  ]);
}

export function cutInWords({ seat, had_revealed }: Cut, names: string[]): string {
  return seat === null
    ? t("takeback.done.nobody")
    : t(`takeback.done${had_revealed ? ".seen" : ""}`, { name: names[seat] });
}

/** A takeback that a later one has reached past stands where that one does. */
export function cutsInLog(snapshot: Snapshot): Aside[] {
  return snapshot.cuts.map((cut, index) => ({
    steps: Math.min(...snapshot.cuts.slice(index).map(({ steps }) => steps)),
    words: cutInWords(cut, namesAt(snapshot)),
  }));
}

/** For those who were asked, or looked on. The asker's device has a banner for it. */
export function proposalEndInWords(before: Snapshot, after: Snapshot, held: number[]): string | null {
  const { proposal } = after;
  const wasOpen = before.proposal?.declined_by === null;
  if (!wasOpen || !proposal || proposal.declined_by === null) return null;
  if (held.includes(proposal.seat) || held.includes(proposal.declined_by)) return null;
  const name = after.seats[proposal.declined_by].name;
  return t(proposal.declined_by === proposal.seat ? "consent.withdrawn" : `${proposal.kind}.declined`, { name });
}
