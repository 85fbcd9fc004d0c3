/** Whom this person has muted. A choice holds here at once, and on their other devices when the server has it. */

import { signal } from "@preact/signals";
import { ask } from "../../shared/api.ts";
import { type Cancel, realClock } from "../../shared/clock.ts";
import { insist } from "../../shared/insist.ts";
import { ensureDevice, me, refreshMe } from "../../shared/me.ts";
import type { Refused } from "../../shared/refused.ts";

const unconfirmed = signal<{ speaker: string; mutes: boolean; cancel: Cancel }[]>([]);

export function isMuted(speaker: string): boolean {
  const choice = unconfirmed.value.find((each) => each.speaker === speaker);
  return choice?.mutes ?? me.value?.muted.includes(speaker) ?? false;
}

export function setMuted(speaker: string, mutes: boolean, refused: (refusal: Refused) => void): void {
  const settle = () => {
    unconfirmed.value.find((each) => each.speaker === speaker)?.cancel();
    unconfirmed.value = unconfirmed.value.filter((each) => each.speaker !== speaker);
  };
  const request = async () => {
    await ask(`api/me/muted/${speaker}`, { method: mutes ? "PUT" : "DELETE", token: await ensureDevice() });
    await refreshMe();
  };
  settle();
  const cancel = insist(realClock, request, {
    answered: settle,
    late() {},
    refused(refusal) {
      settle();
      refused(refusal);
    },
  });
  unconfirmed.value = [...unconfirmed.value, { speaker, mutes, cancel }];
}
