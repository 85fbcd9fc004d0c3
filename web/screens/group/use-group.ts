/** A group as it is, with what its members at this browser can ask of it. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask } from "../../shared/api.ts";
import { realClock } from "../../shared/clock.ts";
import { asRefusal } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import type { Said } from "../../shared/wire.ts";
import type { LineState } from "../../table/model/steady-socket.ts";
import { dialler, lineInWords, useConnected, useHeardTalk, useLineState } from "../../table/use-line.ts";
import { GroupLine } from "./group-line.ts";
import { type Group, groupAddress, type Pass, seenThrough, takeSeats } from "./membership.ts";
import { standing } from "./plan.ts";
import { useRequests } from "./use-requests.ts";

export interface LiveGroup {
  group: Group;
  passes: Pass[];
  state: LineState;
  talk: Said[] | null;
  /** A request to one of the group's routes. What it answers is shown at once. */
  change: (method: string, route: string, body?: unknown, token?: string) => Promise<void>;
  /** To the next game as it is shown, for everyone at this browser. */
  agree: (agrees: boolean) => Promise<unknown>;
  /** What is wrong with that, or with the line. */
  trouble: string | null;
}

/**
 * Whoever has agreed is taken to the table when the game starts. With `leadsEveryone`, so is anyone with a seat.
 * Without passes it follows nothing.
 */
export function useGroup(passes: Pass[] | undefined, leadsEveryone: boolean): LiveGroup | null {
  const [heard, setHeard] = useState<{ passes: Pass[]; group: Group } | null>(null);
  const [state, setState] = useLineState();
  const [talk, hearTalk] = useHeardTalk();
  const { send, trouble } = useRequests();
  const line = useMemo(() => {
    if (!passes) return null;
    const listener = { group: (group: Group) => setHeard({ passes, group }), talk: hearTalk, state: setState };
    return new GroupLine(dialler(groupAddress(passes[0].group.id)), realClock, passes[0].token, listener);
  }, [passes]);
  useConnected(line);
  const group = passes && seenThrough(passes, heard?.passes === passes ? heard.group : passes[0].group);

  const latest = group?.games[0];
  const before = useRef({ game: latest?.id, isWilling: false, isAgreeing: false }).current;
  useLayoutEffect(() => {
    if (!passes || !group || !latest) return;
    const hasStarted = before.game !== undefined && before.game !== latest.id && !latest.is_over;
    const isSeated = latest.yours.length > 0 || before.isWilling;
    if (hasStarted && isSeated && (leadsEveryone || before.isWilling || before.isAgreeing))
      send(() => takeSeats(passes, latest, true)).then((done) => done && location.assign(`#/table/${latest.id}`));
    [before.game, before.isWilling] = [latest.id, standing(group).hasAgreed];
  });
  if (!passes || !group || !line) return null;

  const change: LiveGroup["change"] = async (method, route, body, token = passes[0].token) => {
    const answer = await ask<Group | undefined>(`${groupAddress(group.id)}/${route}`, { method, token, body });
    if (answer && token === passes[0].token) line.answered(answer);
  };
  const agreeThrough = (token: string, agrees: boolean) =>
    change("PUT", "next/agreement", { next: group.next.id, agrees }, token).catch(async (error) => {
      // The socket has yet to tell, or this very request has started the game and its answer was lost.
      const { code } = asRefusal(error).problem;
      if (code === "game_on" || code === "plan_changed")
        line.answered(await ask<Group>(groupAddress(group.id), { token: passes[0].token }));
      if (code !== "game_on") throw error;
    });
  const agree = async (agrees: boolean) => {
    before.isAgreeing = agrees;
    const isDone = await send(() => Promise.all(passes.map(({ token }) => agreeThrough(token, agrees))));
    before.isAgreeing &&= isDone;
  };
  const lineTrouble = state.is === "quiet" ? t("group.quiet") : lineInWords(state);
  return { group, passes, state, talk, change, agree, trouble: trouble ?? lineTrouble };
}
