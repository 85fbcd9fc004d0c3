/** Whom this person has muted. A choice holds here at once, and on their other devices when the server has it. */

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { ask } from "../../shared/api.ts";
import { type Cancel, realClock } from "../../shared/clock.ts";
import { deviceToken, ensureDevice, me, refreshMe } from "../../shared/me.ts";
import type { Refused } from "../../shared/refused.ts";
import { withRetries } from "../../shared/retries.ts";
import type { Said, Schemas } from "../../shared/wire.ts";
import { SteadySocket } from "../../table/model/steady-socket.ts";
import { dialler, useConnected } from "../../table/use-line.ts";

const unconfirmed = signal<{ speaker: string; mutes: boolean; cancel: Cancel }[]>([]);

/** A line from a shared device names its member, who is muted alone. A mute of the whole device holds too. */
export function isMuted({ speaker, member }: Said): boolean {
  return isMutedId(speaker) || Boolean(member && isMutedId(member));
}

/** Mutes or unmutes whoever has said this line. */
export function toggleMuted(line: Said, refused: (refusal: Refused) => void): void {
  const { speaker, member } = line;
  if (!isMuted(line)) setMuted(member ?? speaker, true, refused);
  else for (const id of [speaker, member]) if (id && isMutedId(id)) setMuted(id, false, refused);
}

function isMutedId(speaker: string): boolean {
  const choice = unconfirmed.value.find((each) => each.speaker === speaker);
  return choice?.mutes ?? me.value?.muted.includes(speaker) ?? false;
}

function setMuted(speaker: string, mutes: boolean, refused: (refusal: Refused) => void): void {
  const settle = () => {
    unconfirmed.value.find((each) => each.speaker === speaker)?.cancel();
    unconfirmed.value = unconfirmed.value.filter((each) => each.speaker !== speaker);
  };
  const request = async () => {
    await ask(`api/me/muted/${speaker}`, { method: mutes ? "PUT" : "DELETE", token: await ensureDevice() });
    await refreshMe();
  };
  settle();
  const cancel = withRetries(realClock, request, {
    answered: settle,
    late() {},
    refused(refusal) {
      settle();
      refused(refusal);
    },
  });
  unconfirmed.value = [...unconfirmed.value, { speaker, mutes, cancel }];
}

/** Follows what the person's other devices do. Most people have none, and need no socket for it. */
export function useMutesFromElsewhere(isWanted: boolean): void {
  const mayHaveOthers = me.value && (me.value.has_link || me.value.devices.length > 1);
  const token = isWanted && mayHaveOthers ? deviceToken() : null;
  useConnected(useMemo(() => (token ? new MutesLine(token) : null), [token]));
}

type News = Schemas["Mutes"] | Schemas["Pulse"];

class MutesLine extends SteadySocket<Schemas["GroupHello"], News> {
  constructor(private readonly token: string) {
    super(dialler("api/me"), realClock, () => {});
  }

  protected greeting(): Schemas["GroupHello"] {
    return { token: this.token };
  }

  protected receive(news: News): void {
    this.reached(0);
    if ("muted" in news && me.value) me.value = { ...me.value, muted: news.muted };
  }
}
