/** The end of a game at a live table: the group's tally, and what to do next. */

import { LUCK } from "../../features/coach/fortunes.tsx";
import { PlayAgain, type Sequel } from "../../features/group/play-again.tsx";
import { tableAddress } from "../../shared/api.ts";
import { myTables } from "../../shared/my-tables.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Afterwards } from "../../table/sheets.tsx";

export function afterwards(snapshot: Snapshot, sequel: Sequel): Afterwards {
  const { id, seats, games, wins } = snapshot;
  const list = seats.map(({ name }, seat) => t("front.score", { name, score: wins[seat] })).join(", ");
  const mySeat = myTables.find(id)?.seats[0] ?? 0;
  return {
    remark: games > 1 ? t("result.tally", { count: games, list }) : undefined,
    onward: (
      <>
        <PlayAgain table={snapshot} sequel={sequel} />
        <a class="button" href={`#/review/${id}/0/${mySeat}`}>
          {t("review")}
        </a>
        {!snapshot.ending && (
          <a class="button" href={`#/review/${id}/0/${mySeat}/${LUCK}`}>
            {t("result.luck")}
          </a>
        )}
        <a class="button" href={`#/replay/${id}`}>
          {t("replay")}
        </a>
        <a class="button" href={`${tableAddress(id)}/record`} download="">
          {t("result.download")}
        </a>
      </>
    ),
  };
}
