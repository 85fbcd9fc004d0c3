/** Joins a `Session` to the browser: the socket, the requests, the settings and the drawing. */

import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../shared/api.ts";
import { realClock } from "../shared/clock.ts";
import { useWindowEvent } from "../shared/hooks.ts";
import { present } from "../shared/lists.ts";
import { type MyTable, myTables, type Tokens } from "../shared/my-tables.ts";
import { useNoReload } from "../shared/release.ts";
import { paced, settings } from "../shared/settings.ts";
import type { Snapshot } from "../shared/wire.ts";
import { complain } from "../table/complaints.ts";
import type { GamePage } from "../table/game.ts";
import { Session } from "../table/model/session.ts";
import { type Connection, useLine } from "../table/use-line.ts";

export function seatsOf(tokens: Tokens): number[] {
  return tokens.flatMap((token, seat) => (token ? [seat] : []));
}

export function useSession(game: GamePage, { id, version }: Snapshot, mine?: MyTable): [Session, Connection] {
  const tokens = mine?.tokens ?? [];
  const [, setChanges] = useState(0);
  const [session] = useState<Session>(
    () =>
      new Session(
        {
          game,
          seats: seatsOf(tokens),
          clock: realClock,
          pace: paced,
          look: (seat) => api.look(id, tokens[seat]),
          answer: (seat, prompt, step) => api.answer(id, tokens[seat], prompt, step),
          expect: (newest) => connection.line.expect(newest),
          refused: complain,
          changed: () => setChanges((count) => count + 1),
        },
        version,
      ),
  );
  const held = present(tokens);
  // From the last moment shown here, so that no move and no end of a round is missed.
  const since = Math.max(0, (mine?.shown ?? version) - 1);
  const hello = { token: session.isShared ? null : (held[0] ?? null), also: held, since };
  const connection: Connection = useLine(id, hello, (snapshot) => session.receive(snapshot));

  const { seen, showing } = session;
  useLayoutEffect(() => () => session.stop(), []);
  useLayoutEffect(() => {
    if (seen) myTables.note(id, { shown: seen.version, over: seen.is_over });
  }, [seen]);
  useWindowEvent("visibilitychange", () => document.hidden && session.putDown());
  const isInHand = session.isShared && showing.is === "choosing" && showing.audience !== "everyone";
  useNoReload(showing.is === "sending" || isInHand || (showing.is === "curtain" && showing.lifted));
  useForcedStep(session);
  return [session, connection];
}

/**
 * If the setting asks for it, sends a step that has no alternative. The pause is like a person's, even at a high
 * speed: an instant answer would betray the lack of choice.
 */
function useForcedStep(session: Session): void {
  const { showing } = session;
  const forced = settings.value.playForced && showing.is === "choosing" && showing.legal.length === 1 ? showing : null;
  useLayoutEffect(() => {
    if (!forced) return;
    const pause = Math.max(paced(900), 900) + 900 * Math.random();
    return realClock.after(pause, () => session.send(forced.prompt, forced.legal[0]));
  }, [forced?.prompt]);
}
