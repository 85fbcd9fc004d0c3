/** What stands in place of a table that has been closed, or at which one has lost one's seat. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Alarm, Button } from "../../shared/controls.tsx";
import type { MyTable, Standing } from "../../shared/my-tables.ts";
import { t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { dropFromList } from "../front/listing.ts";
import { acknowledge } from "./leaving.ts";
import { WaitingRoom } from "./waiting-room.tsx";

export function ClosedTable({ snapshot, mine }: { snapshot: Snapshot; mine?: MyTable }) {
  const errand = useErrand();
  useLayoutEffect(() => mine && errand.run(() => acknowledge(mine.id)), []); // so that the list need not tell again
  return <ShutOut snapshot={snapshot} words={t("error.table_closed")} />;
}

type LostSeatProps = NonNullable<Standing["loss"]> & { snapshot: Snapshot; watch: () => void };

export function LostSeat({ snapshot, wasRemoved, invite, watch }: LostSeatProps) {
  const { id, has_started } = snapshot;
  const errand = useErrand();
  useLayoutEffect(() => (wasRemoved ? errand.run(() => acknowledge(id)) : dropFromList(id)), []);
  return (
    <ShutOut snapshot={snapshot} words={t(wasRemoved ? "error.seat_cleared" : "error.seat_left")}>
      {invite && !has_started && (
        <Button name="again" label={t("join.again")} press={() => location.replace(`#/join/${id}/${invite}`)} />
      )}
      <Button name="watch" label={t("join.watch")} press={watch} disabled={errand.isBusy} />
    </ShutOut>
  );
}

function ShutOut({ snapshot, words, children }: { snapshot: Snapshot; words: string; children?: ComponentChildren }) {
  return (
    <WaitingRoom snapshot={snapshot}>
      <section class="new-table">
        <Alarm>{words}</Alarm>
        <div class="buttons begin">
          <a class="button primary" href="#/" data-key="to-front">
            {t("home")}
          </a>
          {children}
        </div>
      </section>
    </WaitingRoom>
  );
}
