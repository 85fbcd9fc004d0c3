/** Offers one's own seat back from a bot, or else that of someone who is missed to one. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { looksOf } from "../../shared/cast/looks.ts";
import { realClock } from "../../shared/clock.ts";
import type { Action } from "../../shared/controls.tsx";
import { present } from "../../shared/lists.ts";
import { about, t } from "../../shared/texts.ts";
import type { Company, Snapshot } from "../../shared/wire.ts";
import { Banner } from "../../table/banner.tsx";
import { awaited } from "../../table/model/session.ts";
import { namesAt } from "../consent/words.ts";

/** A reload, a tunnel or a look at another app is no reason to offer someone's seat to a bot. */
const SHORT_ABSENCE = 30_000;

/** The seats that may be offered to a bot. Whoever is connected and absent has kept the table waiting for long. */
export function useMissed(company: Company | null): number[] {
  const since = useRef(new Map<number, number>());
  const [, wake] = useState(0);
  const now = Date.now();
  since.current = new Map(company?.absent.map((seat) => [seat, since.current.get(seat) ?? now]));
  const due = [...since.current].map(([seat, from]) => ({ seat, at: from + SHORT_ABSENCE }));
  const next = Math.min(...due.map(({ at }) => at).filter((at) => at > now));
  useLayoutEffect(() => (next < Infinity ? realClock.after(next - now, () => wake(Date.now())) : undefined));
  return due.filter(({ seat, at }) => at <= now || company?.present.includes(seat)).map(({ seat }) => seat);
}

interface OfferProps {
  snapshot: Snapshot;
  held: number[];
  missed: number[];
  /** What hands that seat over, or takes it back. */
  actionFor(seat: number): Action | null;
}

export function Offer(props: OfferProps) {
  return <Banner name="offer" {...(!props.snapshot.is_over && wording(props))} />;
}

function wording({ snapshot, held, missed, actionFor }: OfferProps) {
  const { seats, timed_out, is_paused, waiting_for } = snapshot;
  const played = held.find((seat) => seats[seat].stand_in);
  const isIdle = awaited(snapshot, held).length === 0;
  const seat = played ?? waiting_for.find((each) => isIdle && missed.includes(each) && !held.includes(each));
  const actions = present([seat !== undefined && actionFor(seat)]);
  if (is_paused) {
    const why = timed_out.length ? t("clock.paused.ranOut", about(timed_out, namesAt(snapshot))) : t("clock.paused");
    return { words: [why], details: [t("clock.paused.means")], actions };
  }
  if (seat === undefined || !actions.length) return {};
  const { name } = seats[seat];
  const look = looksOf(seats)[seat];
  if (seat !== played) return { look, words: [t("people.isAway", { name })], actions };
  if (!timed_out.includes(seat)) return { look, words: [t("people.botPlays", { name })], actions };
  return { look, words: [held.length > 1 ? t("clock.ranOut.others", { names: name }) : t("clock.ranOut")], actions };
}
