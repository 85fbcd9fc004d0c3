/** Takebacks and early endings in words. */

import { present } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Aside } from "../../table/log.tsx";
import { placeAfter } from "../../table/model/history.ts";
import { tellFrom } from "../../table/sentences.ts";

type Cut = NonNullable<Snapshot["cut"]>;
type Undone = NonNullable<Snapshot["proposal"]>["undoes"][number];

export function namesAt({ seats }: Snapshot): string[] {
  return seats.map(({ name }) => name);
}

/**
 * What a takeback undoes: the asker's step as the log has it, whose bets and moves go with it, and what becomes of luck.
 * `reader` is the seat that is called "you".
 */
export function undoneInWords(snapshot: Snapshot, undoes: Undone[], reader: number | null): string[] {
  const { view } = snapshot;
  const names = namesAt(snapshot);
  // A bet that was placed ahead of its turn is not in the history yet.
  const isBet = ({ place }: Undone) => (view.history[placeAfter(view, place)]?.type ?? "bet") === "bet";
  const inWords = (step: Undone, count: number) => {
    const whose = step.author === "bot" ? "bots" : step.seat === reader ? "own" : "named";
    return t(`takeback.${isBet(step) ? "bets" : "moves"}.${whose}`, { name: names[step.seat], count });
  };

  const [first, ...following] = undoes;
  const [move] = isBet(first) ? [] : tellFrom(view, placeAfter(view, first.place), names);
  const rank = ({ seat, author }: Undone) => (author === "bot" ? 2 : seat === reader ? 0 : 1);
  const kinds = new Map<string, Undone[]>();
  for (const step of following.sort((one, other) => rank(one) - rank(other))) {
    const kind = inWords(step, 1);
    kinds.set(kind, [...(kinds.get(kind) ?? []), step]);
  }
  const others = [...kinds.values()].map((steps) => inWords(steps[0], steps.length));
  return present([
    move ? t("takeback.move", { move: move.replace(/\.$/, "") }) : t("takeback.step", { step: inWords(first, 1) }),
    others.length > 0 && t("takeback.following", { steps: listed(others) }),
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
