/** A group as it is, with what its members at this browser can ask of it. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { groupAddress } from "../../shared/api.ts";
import { realClock } from "../../shared/clock.ts";
import { askAsMe, deviceToken } from "../../shared/me.ts";
import { asRefusal } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import type { Said } from "../../shared/wire.ts";
import type { LineState } from "../../table/model/steady-socket.ts";
import { dialler, lineInWords, useConnected, useHeardTalk, useLineState } from "../../table/use-line.ts";
import { followedGroups, setAgreement } from "../notices/agreements.ts";
import { useGameStart } from "../notices/use-game-start.ts";
import { GroupLine } from "./group-line.ts";
import type { Group } from "./plan.ts";

export interface LiveGroup {
  group: Group;
  state: LineState;
  talk: Said[] | null;
  /** A request to one of the group's routes. What it answers is shown at once. */
  change: (method: string, route: string, body?: unknown) => Promise<void>;
  /** To the next game as it is shown, for everyone at this browser. */
  agree: (agrees: boolean) => void;
  isBusy: boolean;
  /** What is wrong with that, or with the line. */
  trouble: string | null;
}

/**
 * Whoever has agreed is taken to the table when the game starts. With `leadsEveryone`, so is anyone with a seat.
 * It follows nothing until the group has been fetched.
 */
export function useGroup(fetched: Group | undefined, leadsEveryone: boolean): LiveGroup | null {
  const id = fetched?.id;
  useLayoutEffect(() => {
    if (!id) return;
    followedGroups.value = [...followedGroups.peek(), id];
    return () => {
      followedGroups.value = followedGroups.peek().filter((other) => other !== id);
    };
  }, [id]);
  return useGroupLine(fetched, leadsEveryone);
}

/** Follows a group without counting as one of the `followedGroups`, so it can watch in the background. */
export function useGroupLine(fetched: Group | undefined, leadsEveryone: boolean): LiveGroup | null {
  const [heard, setHeard] = useState<Group | null>(null);
  const [state, setState] = useLineState();
  const [talk, hearTalk] = useHeardTalk();
  const { run, isBusy, trouble } = useErrand();
  const line = useMemo(() => {
    const listener = { group: setHeard, talk: hearTalk, state: setState };
    return fetched ? new GroupLine(dialler(groupAddress(fetched.id)), realClock, deviceToken() ?? "", listener) : null;
  }, [fetched]);
  useConnected(line);
  const group = heard ?? fetched;

  useGameStart(group, leadsEveryone);
  if (!group || !line) return null;

  const change: LiveGroup["change"] = async (method, route, body) => {
    const answer = await askAsMe<Group | undefined>(`${groupAddress(group.id)}/${route}`, { method, body });
    if (answer) line.answered(answer);
  };
  const sendAgreement = (agrees: boolean) =>
    change("PUT", "next/agreement", { next: group.next.id, agrees }).then(
      () => true,
      async (error) => {
        // The socket has yet to tell, or this very request has started the game and its answer was lost.
        const { code } = asRefusal(error).problem;
        if (code === "game_on" || code === "plan_changed") line.answered(await askAsMe<Group>(groupAddress(group.id)));
        if (code !== "game_on") throw error;
        return false;
      },
    );
  const agree = (agrees: boolean) => {
    // The screen may be left before the answer comes. A withdrawal that does not arrive leaves the agreement standing.
    if (agrees) setAgreement(group.id, { plan: group.next.id, after: group.games[0].id });
    run(
      () => sendAgreement(agrees),
      (isTaken) => isTaken && !agrees && setAgreement(group.id, null),
    );
  };
  const lineTrouble = state.is === "quiet" ? t("group.quiet") : lineInWords(state);
  return { group, state, talk, change, agree, isBusy, trouble: trouble ?? lineTrouble };
}
