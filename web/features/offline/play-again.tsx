/** The same game again, at a table on this device. Everyone is here, so nobody is asked. */

import { ask, tableAddress } from "../../shared/api.ts";
import { Button } from "../../shared/controls.tsx";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { t } from "../../shared/texts.ts";
import type { Schemas } from "../../shared/wire.ts";
import { complain } from "../../table/complaints.ts";

export function PlayAgainHere({ mine, isDaily }: { mine: MyTable; isDaily: boolean }) {
  const from = location.hash;
  const goTo = ({ id }: Schemas["Rematch"]) => {
    myTables.keep(id as string, mine.seats);
    if (location.hash === from) location.hash = `#/table/${id}`;
  };
  // Not an errand: the news of the rematch draws the result anew, which would cancel one.
  const press = () =>
    ask<Schemas["Rematch"]>(`${tableAddress(mine.id)}/rematch`, { method: "POST" }).then(goTo, complain);
  // A daily game has no second attempt, so what follows is an ordinary game.
  return <Button name="again" label={t(isDaily ? "again.newGame" : "result.again")} press={press} primary />;
}
