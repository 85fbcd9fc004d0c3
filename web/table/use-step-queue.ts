/** Lets one touch choose several steps. They are sent one by one, each when the table asks for it. */

import { useLayoutEffect, useState } from "preact/hooks";
import { realClock } from "../shared/clock.ts";
import { paced } from "../shared/settings.ts";
import type { View } from "../shared/wire.ts";

/** Long enough to see each step by itself. */
const PAUSE = 340;

interface OpenChoice {
  name: string;
  legal: string[];
  send(step: string): void;
}

interface Queue {
  sent: string;
  /** Where in the history the step that was sent will stand. */
  place: number;
  following: string[];
}

/** `due` is the step that is about to be sent. After a refusal, a takeback or any other step, the rest is dropped. */
export function useStepQueue(view: View | undefined, choice: OpenChoice | undefined) {
  const [queue, setQueue] = useState<Queue | null>(null);
  const send = (step: string, following: string[] = []) => {
    if (!view || !choice) return;
    setQueue(following.length ? { sent: step, place: view.history.length, following } : null);
    choice.send(step);
  };
  const due = view && queue && isNext(queue, view) && choice?.legal.includes(queue.following[0]) ? queue : null;
  useLayoutEffect(() => {
    if (due) return realClock.after(paced(PAUSE), () => send(due.following[0], due.following.slice(1)));
    if (choice) setQueue(null);
  }, [due, choice?.name]);
  return { due: due?.following[0] ?? null, send };
}

function isNext({ sent, place }: Queue, { history }: View): boolean {
  const since = history.slice(place).flatMap((event) => ("step" in event ? [event.step] : []));
  return since.length === 1 && since[0] === sent;
}
