import { useLayoutEffect, useState } from "preact/hooks";
import { type Cancel, realClock } from "../../shared/clock.ts";
import { insist } from "../../shared/insist.ts";
import type { Refused } from "../../shared/refused.ts";
import { t, wordsFor } from "../../shared/texts.ts";

export interface Requests {
  /** Repeats the request until it is answered or refused, and tells which. */
  send: (request: () => Promise<unknown>) => Promise<boolean>;
  /** What is wrong with the latest one, if anything. */
  trouble: string | null;
}

/** For requests that are safe to repeat. They end with the screen. */
export function useRequests(): Requests {
  const [trouble, setTrouble] = useState<{ refusal: Refused | null } | null>(null);
  const [open] = useState(() => new Set<Cancel>());
  useLayoutEffect(
    () => () => {
      for (const cancel of open) cancel();
    },
    [],
  );
  const send: Requests["send"] = (request) =>
    new Promise((resolve) => {
      const end = (refusal: Refused | null) => {
        open.delete(cancel);
        setTrouble(refusal && { refusal });
        resolve(!refusal);
      };
      setTrouble(null);
      const cancel = insist(realClock, request, {
        answered: () => end(null),
        refused: end,
        late: (failure) => setTrouble({ refusal: failure?.status ? failure : null }),
      });
      open.add(cancel);
    });
  return { send, trouble: trouble && (trouble.refusal ? wordsFor(trouble.refusal) : t("line.slow")) };
}
