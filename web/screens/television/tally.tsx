/** The evening's wins. */

import { t } from "../../shared/texts.ts";
import { Crown } from "../../table/crown.tsx";
import type { GroupOutline } from "./screen-line.ts";

/** A bot is no member of the group, so its wins are counted from the games, by its name. */
export function winsOfBot({ games }: GroupOutline, name: string): number {
  const winners = games.flatMap(({ counts, winners, seats }) => (counts ? winners.map((seat) => seats[seat]) : []));
  return winners.filter((winner) => winner.bot && winner.name === name).length;
}

export function Wins({ count }: { count: number }) {
  if (!count) return null;
  return (
    <span class="tv-wins" role="img" aria-label={t("people.wins", { count })}>
      <Crown />
      {count}
    </span>
  );
}
