/**
 * This browser as a screen. It has a token of its own, which can only watch. Nothing here uses the token of the person
 * at this browser, so their secrets never reach the screen.
 */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { playersOf } from "../../features/set-up/fields.tsx";
import { api, ask } from "../../shared/api.ts";
import { realClock } from "../../shared/clock.ts";
import { useFetched } from "../../shared/hooks.ts";
import { range } from "../../shared/lists.ts";
import { newSecret } from "../../shared/me.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { withRetries } from "../../shared/retries.ts";
import { recall, remember } from "../../shared/storage.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import { dialler, lineInWords, useConnected, useLineState } from "../../table/use-line.ts";
import { type GroupOutline, isDetached, ScreenLine, type ScreenState } from "./screen-line.ts";

/** In seconds. The server replaces a code that has less than two minutes left. */
const RENEWED_WITHIN = 100;

interface Identity {
  token: string;
  /** Set if the token is new, and a table is to be opened for it. */
  opening?: { game?: string; secret: string };
}

export interface Screen {
  token: string;
  /** Null until the server has answered. */
  state: ScreenState | null;
  /** Why this screen could not open a table. It can still be attached to a group. */
  refusal: Refused | null;
  /** What is wrong with the connection. */
  trouble: string | null;
  /** Leaves the group, and opens a new lobby. */
  startAfresh(game?: string): void;
}

/** A screen that has a group already goes on showing it, whatever game is suggested. */
export function useScreen(suggested?: string): Screen {
  const [identity, setIdentity] = useState(() => {
    const token = recall<string | null>("screen", null);
    return token ? { token } : newIdentity(suggested);
  });
  const { token } = identity;
  const opened = useFetched(() => introduce(identity), token);
  const [heard, setHeard] = useState<{ token: string; state: ScreenState } | null>(null);
  const [lineState, setLineState] = useLineState();
  const state = heard?.token === token ? heard.state : null;

  const startAfresh = (game = state?.group?.next.game ?? suggested) => {
    api.endScreen(token).catch(asRefusal);
    setLineState({ is: "connecting" });
    setIdentity(newIdentity(game));
  };
  const line = useMemo(() => {
    const listener = { screen: (latest: ScreenState) => setHeard({ token, state: latest }), state: setLineState };
    return opened.isCurrent ? new ScreenLine(dialler("api/screen"), realClock, token, listener) : null;
  }, [token, opened.isCurrent]);
  useConnected(line);
  useRenewedCode(token, state);

  const isShutOut = isDetached(lineState);
  const hasLostItsGroup = isShutOut || isDeserted(state?.group);
  // A screen that has just tried to open a lobby does not try again. After a reload, it may succeed.
  const lacksALobby = state !== null && !identity.opening && isNotTheWantedLobby(state, suggested);
  useLayoutEffect(() => {
    if (lacksALobby) startAfresh(suggested);
    else if (hasLostItsGroup) startAfresh();
  }, [hasLostItsGroup, lacksALobby]);

  const trouble = delayInWords(opened) ?? (isShutOut ? null : lineInWords(lineState));
  return { token, state, refusal: opened.value ?? null, trouble, startAfresh };
}

function newIdentity(game?: string): Identity {
  const token = `screen.${newSecret()}`;
  remember("screen", token);
  return { token, opening: { game, secret: newSecret() } };
}

/** The host has closed the lobby, or every member has left after a game. */
function isDeserted(group?: GroupOutline | null): boolean {
  return group?.members.length === 0 && group.games[0].is_over;
}

/** Whether the screen has no group, or only an empty lobby for another game. */
function isNotTheWantedLobby({ group }: ScreenState, wanted?: string): boolean {
  return !group || (group.members.length === 0 && wanted !== undefined && group.games[0].game !== wanted);
}

/** Makes a new screen known to the server. Gives the reason if it may not have a table of its own. */
async function introduce({ token, opening }: Identity): Promise<Refused | null> {
  if (!opening) return null;
  const { games } = await api.catalogue();
  const offered = games.find(({ name }) => name === opening.game) ?? games[0];
  // The host starts the game once everybody is there, and the seats that are still open go then.
  const seats = range(playersOf(offered).high).map(() => ({}));
  const body = { game: offered.name, seats, screen: token, secret: opening.secret, key: recall("key", null) };
  const refusal = await ask("api/tables", { body }).then(() => null, asRefusal);
  if (refusal?.isPassing) throw refusal;
  if (refusal) await api.screenCode(token);
  return refusal;
}

/** The new code comes over the socket. Only a screen that nobody has joined yet shows one. */
function useRenewedCode(token: string, state: ScreenState | null): void {
  useLayoutEffect(() => {
    if (!state || state.group?.members.length) return;
    let cancel = realClock.after(1000 * ((state.seconds_left ?? 0) - RENEWED_WITHIN), () => {
      cancel = withRetries(realClock, () => api.screenCode(token), { answered() {}, late() {}, refused() {} });
    });
    return () => cancel();
  }, [state]);
}
