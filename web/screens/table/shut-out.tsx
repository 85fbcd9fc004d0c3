/** What stands in place of a table that has been closed, or at which one has lost one's seat. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { acknowledge } from "../../features/seats/leaving.ts";
import { dropFromList } from "../../features/seats/listing.ts";
import { WaitingRoom } from "../../features/seats/waiting-room.tsx";
import { Alarm, Button } from "../../shared/controls.tsx";
import type { MyTable, Standing } from "../../shared/my-tables.ts";
import { about, t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import type { Snapshot } from "../../shared/wire.ts";

export function ClosedTable({ snapshot, mine }: { snapshot: Snapshot; mine?: MyTable }) {
  const errand = useErrand();
  useLayoutEffect(() => mine && errand.run(() => acknowledge(mine.id)), []); // so that the list need not tell again
  return <ShutOut snapshot={snapshot} words={t("error.table_closed")} />;
}

type LostSeatProps = NonNullable<Standing["loss"]> & { snapshot: Snapshot; mine?: MyTable; goOn: () => void };

/** Where seats remain, it keeps their secrets from whoever has just moved away and may still hold the device. */
export function LostSeat({ snapshot, mine, wasRemoved, moved, invite, goOn }: LostSeatProps) {
  const { id, has_started, seats } = snapshot;
  const names = seats.map(({ name }) => name);
  const errand = useErrand();
  useLayoutEffect(() => {
    if (wasRemoved) errand.run(() => acknowledge(id));
    else if (!mine) dropFromList(id);
  }, []);
  if (mine)
    return (
      <WaitingRoom snapshot={snapshot}>
        <section class="new-table">
          <p role="alert">{t("seat.moved", about(moved, names))}</p>
          <Button name="stay" label={t("seat.moved.goOn", about(mine.seats, names))} press={goOn} primary />
        </section>
      </WaitingRoom>
    );
  const loss = t(wasRemoved ? "error.seat_cleared" : "error.seat_left");
  return (
    <ShutOut snapshot={snapshot} words={moved.length ? t("seat.moved", about(moved, names)) : loss}>
      {invite && !has_started && (
        <Button name="again" label={t("join.again")} press={() => location.replace(`#/join/${id}/${invite}`)} />
      )}
      <Button name="watch" label={t("join.watch")} press={goOn} disabled={errand.isBusy} />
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
