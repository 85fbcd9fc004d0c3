/** The end of a game at a live table: the group's tally, and what to do next. */

import { LUCK } from "../../features/coach/fortunes.tsx";
import { PlayAgain, type Sequel } from "../../features/group/play-again.tsx";
import { PlayAgainHere } from "../../features/offline/play-again.tsx";
import { api, tableAddress } from "../../shared/api.ts";
import { Button } from "../../shared/controls.tsx";
import { isOnDevice } from "../../shared/edition.ts";
import { myTables } from "../../shared/my-tables.ts";
import { saveRecord } from "../../shared/saving.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { complain } from "../../table/complaints.ts";
import type { Afterwards } from "../../table/sheets.tsx";

export function afterwards(snapshot: Snapshot, sequel: Sequel): Afterwards {
  const { id, seats, games, wins } = snapshot;
  const list = seats.map(({ name }, seat) => t("front.score", { name, score: wins[seat] })).join(", ");
  const mine = myTables.find(id);
  const mySeat = mine?.seats[0] ?? 0;
  const save = () => api.record(id).then((record) => saveRecord(record, id.slice(-8)), complain);
  return {
    remark: games > 1 ? t("result.tally", { count: games, list }) : undefined,
    onward: (
      <>
        {isOnDevice(id) ? mine && <PlayAgainHere mine={mine} /> : <PlayAgain table={snapshot} sequel={sequel} />}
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
        {isOnDevice(id) ? (
          <Button name="download" label={t("result.download")} press={save} />
        ) : (
          <a class="button" href={`${tableAddress(id)}/record`} download="">
            {t("result.download")}
          </a>
        )}
      </>
    ),
  };
}
