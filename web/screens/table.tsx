/** The way to a table: one's seats are checked, and then it is a lobby or a game. */

import { useState } from "preact/hooks";
import { api } from "../shared/api.ts";
import { useFetched } from "../shared/hooks.ts";
import { present } from "../shared/lists.ts";
import { type MyTable, myTables } from "../shared/my-tables.ts";
import { isRefusal, NO_SEAT } from "../shared/refused.ts";
import { t } from "../shared/texts.ts";
import type { Snapshot } from "../shared/wire.ts";
import { Lobby } from "./company/lobby.tsx";
import { LiveTable } from "./live-table.tsx";
import type { Routed } from "./route.ts";
import { Awaiting, Trouble } from "./trouble.tsx";

export function TableScreen({ path: [id = ""] }: Routed) {
  const [mine] = useState(() => myTables.find(id));
  const [changes, setChanges] = useState(0);
  const fetched = useFetched(() => glanceFromEverySeat(id, mine), changes);
  const { value: snapshot, failure } = fetched;
  if (isRefusal(failure, NO_SEAT))
    return (
      <Trouble words={t("people.seatLost")} tryAgainAt={mine?.invite ? `#/join/${id}/${mine.invite}` : undefined} />
    );
  if (!snapshot || failure) return <Awaiting fetched={fetched} />;
  if (snapshot.has_started) return <LiveTable present={snapshot} mine={mine} />;
  return <Lobby first={snapshot} mine={mine} end={() => setChanges(1)} />;
}

/** Forgets the seats that have been cleared. */
async function glanceFromEverySeat(id: string, mine: MyTable | undefined): Promise<Snapshot> {
  const glance = (token: string, seat: number) =>
    api.glance(id, token).catch((error) => {
      if (isRefusal(error, NO_SEAT)) myTables.forget(id, seat);
      throw error;
    });
  const glances = present(mine?.tokens.map((token, seat) => token && glance(token, seat)) ?? []);
  const [first] = await Promise.all(glances);
  return first ?? api.glance(id);
}
