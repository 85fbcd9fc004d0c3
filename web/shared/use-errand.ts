import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cancel, realClock } from "./clock.ts";
import type { Refused } from "./refused.ts";
import { useNoReload } from "./release.ts";
import { withRetries } from "./retries.ts";
import { wordsFor } from "./texts.ts";
import { slowInWords } from "./trouble.tsx";

export interface Errand {
  /** The request must be safe to repeat. Once its answer is overdue, a second call takes its place. */
  run<T>(request: () => Promise<T>, then?: (answer: T) => void): void;
  isBusy: boolean;
  /** Why there is no answer. */
  trouble: string | null;
}

type Progress = { is: "idle" | "sent" } | { is: "late" | "refused"; failure: Refused | null };

/** A request that a person has asked for. It is made until it is answered, or its screen is left. */
export function useErrand(): Errand {
  const [progress, setProgress] = useState<Progress>({ is: "idle" });
  const cancel = useRef<Cancel>(() => {});
  const isBusy = progress.is === "sent" || progress.is === "late";
  useLayoutEffect(() => () => cancel.current(), []);
  useNoReload(isBusy);
  return {
    isBusy,
    trouble: "failure" in progress ? (progress.failure ? wordsFor(progress.failure) : slowInWords()) : null,
    run(request, then) {
      if (progress.is === "sent") return;
      cancel.current();
      setProgress({ is: "sent" });
      cancel.current = withRetries(realClock, request, {
        answered(answer) {
          setProgress({ is: "idle" });
          then?.(answer);
        },
        late: (failure) => setProgress({ is: "late", failure }),
        refused: (failure) => setProgress({ is: "refused", failure }),
      });
    },
  };
}
