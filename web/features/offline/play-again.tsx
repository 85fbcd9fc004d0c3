/** The same game again, at a table on this device. Everyone is here, so nobody is asked. */

import { api, ask, tableAddress } from "../../shared/api.ts";
import { Button } from "../../shared/controls.tsx";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { t } from "../../shared/texts.ts";
import type { Schemas } from "../../shared/wire.ts";
import { complain } from "../../table/complaints.ts";

export function PlayAgainHere({ mine }: { mine: MyTable }) {
  const from = location.hash;
  const goTo = (id: string) => {
    myTables.keep(id, mine.seats);
    if (location.hash === from) location.hash = `#/table/${id}`;
  };
  // Not an errand: the news of the rematch draws the result anew, which would cancel one.
  const press = () => unfinishedAfter(mine.id).then(goTo, complain);
  return <Button name="again" label={t("result.again")} press={press} primary />;
}

/** The rematch may have been played already, and others after it. */
async function unfinishedAfter(table: string): Promise<string> {
  const id = (await ask<Schemas["Rematch"]>(`${tableAddress(table)}/rematch`, { method: "POST" })).id as string;
  return (await api.glance(id)).is_over ? unfinishedAfter(id) : id;
}
