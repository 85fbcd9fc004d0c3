/** A table as a television follows it: on a spectator's socket, without the talk. */

import { useLayoutEffect, useState } from "preact/hooks";
import { noteServerTime } from "../../features/clock/server-time.ts";
import { UnattendedPlayback } from "../../features/television/unattended-playback.ts";
import { tableAddress } from "../../shared/api.ts";
import { realClock } from "../../shared/clock.ts";
import { useHidden } from "../../shared/hooks.ts";
import { paced } from "../../shared/settings.ts";
import type { Company, Snapshot } from "../../shared/wire.ts";
import type { GamePage } from "../../table/game.ts";
import { Line } from "../../table/model/line.ts";
import type { Playing } from "../../table/model/playback.ts";
import { dialler, lineInWords, useConnected, useLineState } from "../../table/use-line.ts";
import { isDetached } from "./screen-line.ts";

interface Watched {
  /** Null until the socket has brought the table. */
  latest: Snapshot | null;
  playing: Playing<Snapshot> | null;
  company: Company | null;
  trouble: string | null;
}

/** With `isFromStart`, the deal is shown too, however long the socket takes. */
export function useWatching(game: GamePage, id: string, screen: string, isFromStart: boolean): Watched {
  const [, setChanges] = useState(0);
  const [company, setCompany] = useState<Company | null>(null);
  const [state, setState] = useLineState();
  const [playback] = useState(
    () =>
      new UnattendedPlayback({ game, clock: realClock, pace: paced, changed: () => setChanges((count) => count + 1) }),
  );
  const [line] = useState(() => {
    const hello = { token: null, screen, since: isFromStart ? 0 : null };
    return new Line(dialler(tableAddress(id)), realClock, hello, {
      snapshot: (snapshot) => playback.receive(snapshot),
      company(latest) {
        noteServerTime(latest.now);
        setCompany(latest);
      },
      state: setState,
    });
  });
  // A hidden page shows nobody the table, and the phones learn that from the closed socket.
  useConnected(useHidden() ? null : line);
  useLayoutEffect(() => () => playback.stop(), []);
  // When the screen moves to another group, this socket may learn of it a moment before the screen's own does.
  const trouble = isDetached(state) ? null : lineInWords(state);
  return { latest: playback.latest, playing: playback.now, company, trouble };
}
