/** The end of a game at a live table: the group's tally, and what to do next. */

import { api, tableAddress } from "../shared/api.ts";
import { Button } from "../shared/controls.tsx";
import { carryOver, myTables } from "../shared/my-tables.ts";
import { t } from "../shared/texts.ts";
import type { Snapshot } from "../shared/wire.ts";
import { complain } from "../table/complaints.ts";
import type { Afterwards } from "../table/sheets.tsx";

export function afterwards(snapshot: Snapshot): Afterwards {
  const { id, seats, games, wins } = snapshot;
  const list = seats.map(({ name }, seat) => t("front.score", { name, score: wins[seat] })).join(", ");
  const mySeat = myTables.find(id)?.tokens.findIndex(Boolean) ?? 0;
  return {
    remark: games > 1 ? t("result.tally", { count: games, list }) : undefined,
    onward: (
      <>
        <Rematch snapshot={snapshot} />
        <a class="button" href={`#/review/${id}/0/${mySeat}`}>
          {t("review")}
        </a>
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

function Rematch({ snapshot: { id, rematch } }: { snapshot: Snapshot }) {
  const mine = myTables.find(id);
  const token = mine?.tokens.find(Boolean);
  if (!mine || !token)
    return (
      rematch && (
        <a class="button primary" href={`#/table/${rematch}`}>
          {t("result.watchRematch")}
        </a>
      )
    );
  const press = () =>
    api.rematch(id, token).then((opened) => {
      carryOver(mine, opened.id);
      location.hash = `#/table/${opened.id}`;
    }, complain);
  return <Button name="again" label={t(rematch ? "result.rematch" : "result.again")} press={press} primary />;
}
