/** The same game again, at a table on this device. Everyone is here, so nobody is asked. */

import { api, ask, tableAddress } from "../../shared/api.ts";
import { Alarm, Button } from "../../shared/controls.tsx";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import type { Schemas } from "../../shared/wire.ts";

export function PlayAgainHere({ mine }: { mine: MyTable }) {
  const { run, isBusy, trouble } = useErrand();
  const goTo = (id: string) => {
    myTables.keep(id, mine.seats);
    location.hash = `#/table/${id}`;
  };
  const press = () => run(() => unfinishedAfter(mine.id, mine.tokens.find(Boolean)), goTo);
  return (
    <>
      <Button name="again" label={t("result.again")} press={press} busy={isBusy} primary />
      <div class="sequel">
        <Alarm>{trouble}</Alarm>
      </div>
    </>
  );
}

/** The rematch may have been played already, and others after it. */
async function unfinishedAfter(table: string, token?: string | null): Promise<string> {
  const id = (await ask<Schemas["Rematch"]>(`${tableAddress(table)}/rematch`, { method: "POST", token })).id as string;
  const { is_over, seats, left } = await api.glance(id);
  const stayed = seats.findIndex(({ bot }, seat) => !bot && !left.includes(seat));
  return is_over ? unfinishedAfter(id, `seat.${Math.max(stayed, 0)}`) : id;
}
