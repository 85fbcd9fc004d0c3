/** Joins a `Session` to the browser: the socket, the requests, the settings and the drawing. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { noteServerTime, timeUntil } from "../../features/clock/server-time.ts";
import { requestsAt } from "../../features/consent/requests.ts";
import { api } from "../../shared/api.ts";
import { realClock } from "../../shared/clock.ts";
import { useWindowEvent } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { type MyTable, myTables } from "../../shared/my-tables.ts";
import { useNoReload } from "../../shared/release.ts";
import { paced, settings } from "../../shared/settings.ts";
import { dismissLostStep, giveUpStep, sendStep } from "../../shared/unsent.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { complain } from "../../table/complaints.ts";
import type { GamePage } from "../../table/game.ts";
import { Consent } from "../../table/model/consent.ts";
import { Session } from "../../table/model/session.ts";
import { type Connection, useLine } from "../../table/use-line.ts";

export function useSession(
  game: GamePage,
  { id, version, starts_at }: Snapshot,
  pace: (milliseconds: number) => number,
  mine?: MyTable,
): [Session, Connection, Consent] {
  const tokens = mine?.tokens ?? [];
  const [, setChanges] = useState(0);
  const common = {
    game,
    seats: mine?.seats ?? [],
    clock: realClock,
    refused: complain,
    changed: () => setChanges((count) => count + 1),
  };
  const [session] = useState<Session>(
    () =>
      new Session(
        {
          ...common,
          refused: (refusal, prompt) => giveUpStep(id, prompt, refusal),
          pace,
          timeUntil,
          look: (seat) => api.look(id, tokens[seat]),
          answer: (seat, prompt, step) => {
            const token = tokens[seat] ?? "";
            const request = () => api.answer(id, token, prompt, step);
            return sendStep(id, { seat, prompt, step }, () => connection.line.answer({ token, prompt, step }, request));
          },
          expect: (newest) => connection.line.expect(newest),
        },
        version,
      ),
  );
  const [consent] = useState(() => new Consent(session, { ...common, ...requestsAt(id, tokens) }));
  const held = present(tokens);
  // From the last moment shown here, so that no move and no end of a round is missed. A record's steps are
  // a table's first versions.
  const since = Math.max(1, starts_at, mine?.shown ?? version) - 1;
  const hello = { token: session.isShared ? null : (held[0] ?? null), also: held, since };
  const connection: Connection = useLine(id, hello, (snapshot) => {
    session.receive(snapshot);
    consent.receive(snapshot);
  });
  useMemo(() => connection.company && noteServerTime(connection.company.now), [connection.company]);

  const { seen, showing } = session;
  useLayoutEffect(() => () => session.stop(), []);
  useLayoutEffect(() => () => consent.stop(), []);
  useLayoutEffect(() => {
    if (seen) myTables.note(id, { shown: seen.version });
  }, [seen]);
  useLayoutEffect(() => void (showing.is === "sending" && dismissLostStep(id)), [showing.is]);
  useWindowEvent("visibilitychange", () => document.hidden && session.putDown());
  useWindowEvent("beforeunload", (event) => {
    if (showing.is === "sending" && showing.progress === "late") event.preventDefault();
  });
  const isInHand = session.isShared && showing.is === "choosing" && showing.audience !== "everyone";
  useNoReload(consent.isBusy || showing.is === "sending" || isInHand || (showing.is === "curtain" && showing.lifted));
  useForcedStep(session, settings.value.playForced && !consent.wantsOwnHand);
  return [session, connection, consent];
}

/**
 * If the setting asks for it, sends a step that has no alternative. The pause is like a person's, even at a high
 * speed: an instant answer would betray the lack of choice.
 */
function useForcedStep(session: Session, isWanted: boolean): void {
  const { showing } = session;
  const forced = isWanted && showing.is === "choosing" && showing.legal.length === 1 ? showing : null;
  useLayoutEffect(() => {
    if (!forced) return;
    const pause = Math.max(paced(900), 900) + 900 * Math.random();
    return realClock.after(pause, () => session.send(forced.prompt, forced.legal[0]));
  }, [forced?.prompt]);
}
