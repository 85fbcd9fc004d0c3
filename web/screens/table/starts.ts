/** The lobby's two ways to start, each named by who would then play. */

import { playersOf } from "../../features/set-up/fields.tsx";
import { api } from "../../shared/api.ts";
import { useFetched } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";

/** `now` drops the open seats as far as it can, and `filled` gives them all to bots. */
export function useStartsInWords(snapshot: Snapshot): { now: string; filled: string } {
  const { game, seats, starts_at } = snapshot;
  const offered = useFetched(api.catalogue).value?.games.find(({ name }) => name === game);
  const isPerson = seats.map(({ open, bot }) => !open && !bot);
  const people = isPerson.filter(Boolean).length;
  const inWords = (size: number) => {
    const bots = size > people && t("lobby.bots", { count: size - people });
    return t("lobby.startWith", { list: listed(present([t("lobby.people", { count: people }), bots])) });
  };
  // No person's seat gets another number, so the seats up to the last person's stay.
  const kept = Math.max(seats.filter(({ open }) => !open).length, isPerson.lastIndexOf(true) + 1);
  // A game that is taken up from a record needs all its seats.
  const fewest = starts_at ? seats.length : offered && Math.max(kept, playersOf(offered).low);
  return {
    now: fewest ? inWords(fewest) : t("lobby.startNow"),
    filled: inWords(seats.length),
  };
}
