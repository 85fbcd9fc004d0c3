/** The end of a game at a live table: the group's tally, and what to do next. */

import { PlayAgain, type Sequel } from "../../features/group/play-again.tsx";
import { PlayAgainHere } from "../../features/offline/play-again.tsx";
import { isOnDevice } from "../../shared/edition.ts";
import { myTables } from "../../shared/my-tables.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Afterwards } from "../../table/result.tsx";

export function afterwards(snapshot: Snapshot, sequel: Sequel): Afterwards {
  const { id, seats, games, wins } = snapshot;
  const list = seats.map(({ name }, seat) => t("front.score", { name, score: wins[seat] })).join(", ");
  const mine = myTables.find(id);
  return {
    remark: games > 1 ? t("result.tally", { count: games, list }) : undefined,
    onward: (
      <>
        {isOnDevice(id) ? mine && <PlayAgainHere mine={mine} /> : <PlayAgain table={snapshot} sequel={sequel} />}
        <a class="button" data-key="look-back" href={`#/review/${id}/0/${mine?.seats[0] ?? 0}`}>
          {t("result.lookBack")}
        </a>
      </>
    ),
  };
}
