/** The way to a table: one's seats are checked, and then it is a lobby or a game. */

import { useLayoutEffect, useState } from "preact/hooks";
import { moveOn } from "../../features/talk/keep-typing.ts";
import { useFetched } from "../../shared/hooks.ts";
import { myTables, seatChanges } from "../../shared/my-tables.ts";
import { OFFLINE } from "../../shared/refused.ts";
import type { Routed } from "../../shared/route.ts";
import { t } from "../../shared/texts.ts";
import { Awaiting, Trouble } from "../../shared/trouble.tsx";
import { sendUnsent } from "../../shared/unsent.ts";
import { LiveTable } from "./live-table.tsx";
import { Lobby } from "./lobby.tsx";
import { ClosedTable, LostSeat } from "./shut-out.tsx";

export function TableScreen({ path: [id = ""] }: Routed) {
  const [checks, setChecks] = useState(0);
  const checkAgain = () => moveOn(() => setChecks(checks + 1));
  const fetched = useFetched(() => sendUnsent(id).then(() => myTables.check(id)), checks);
  // The person may sit down in another tab. A seat that is lost is reported by the socket.
  useLayoutEffect(() => {
    const isShown = (seat: number) => fetched.value?.mine?.seats.includes(seat);
    if (fetched.isCurrent && myTables.find(id)?.seats.every(isShown) === false) checkAgain();
  }, [seatChanges.value, fetched.value]);
  if (fetched.failure?.status === OFFLINE) return <Trouble words={`${t("error.0")} ${t("offline.onServer")}`} />;
  if (!fetched.value || !fetched.isCurrent) return <Awaiting fetched={fetched} />;
  const { snapshot, mine, loss } = fetched.value;
  if (snapshot.ending === "closed" && !snapshot.has_started) return <ClosedTable snapshot={snapshot} mine={mine} />;
  if (loss) return <LostSeat snapshot={snapshot} mine={mine} {...loss} goOn={checkAgain} />;
  if (snapshot.has_started) return <LiveTable present={snapshot} mine={mine} end={checkAgain} />;
  return <Lobby first={snapshot} mine={mine} end={checkAgain} />;
}
