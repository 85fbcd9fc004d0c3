import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { realClock } from "./clock.ts";
import type { Refused } from "./refused.ts";
import { withRetries } from "./retries.ts";
import { t } from "./texts.ts";

export interface Fetched<T> {
  /** The latest answer. Until `isCurrent`, it is that to an earlier question. */
  value?: T;
  isCurrent: boolean;
  isLate: boolean;
  /** Why there is no answer yet; if it is not passing, none will come. */
  failure: Refused | null;
}

/** Asks until it gets an answer, and anew when `question` changes. */
export function useFetched<T>(request: () => Promise<T>, question: string | number = ""): Fetched<T> {
  const [answer, setAnswer] = useState<{ question: typeof question; value: T } | null>(null);
  const [delay, setDelay] = useState<{ failure: Refused | null } | null>(null);
  useLayoutEffect(() => {
    setDelay(null);
    return withRetries(realClock, request, {
      answered(value) {
        setDelay(null);
        setAnswer({ question, value });
      },
      late: (failure) => setDelay({ failure }),
      refused: (failure) => setDelay({ failure }),
    });
  }, [question]);
  return {
    value: answer?.value,
    isCurrent: answer?.question === question,
    isLate: delay !== null,
    failure: delay?.failure ?? null,
  };
}

/** For long work. It is aborted when the component goes, or when `question` changes. */
export function useWanted(question?: string): AbortSignal {
  const leaving = useMemo(() => new AbortController(), [question]);
  useLayoutEffect(() => () => leaving.abort(), [leaving]);
  return leaving.signal;
}

/** Listens at the window, which also hears what the document does. */
export function useWindowEvent<Heard extends Event>(type: string, listener: (event: Heard) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: Event) => latest.current(event as Heard);
    addEventListener(type, hear, true);
    return () => removeEventListener(type, hear, true);
  }, [type]);
}

/** Whether the tab is out of sight. */
export function useHidden(): boolean {
  const [isHidden, setHidden] = useState(document.hidden);
  useWindowEvent("visibilitychange", () => setHidden(document.hidden));
  return isHidden;
}

/** The time, brought up to date so often. */
export function useNow(every: number): number {
  const [, setTick] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setTick((tick) => tick + 1), every);
    return () => clearInterval(timer);
  }, [every]);
  return Date.now();
}

/** Why a tab calls its owner. `true` is for a turn. */
export type Call = boolean | "consent";

export function useTitle(game: string | null, call: Call = false): void {
  const title = [
    call && `● ${call === "consent" ? t("notices.consent") : t("yourTurn")}`,
    game && t(`${game}.title`),
    "Spieltisch",
  ];
  const words = title.filter(Boolean).join(" – ");
  useLayoutEffect(() => {
    document.title = words;
  }, [words]);
  useLayoutEffect(() => {
    if (!call) return;
    const showIcon = (name: string) => document.querySelector("[rel=icon]")?.setAttribute("href", `web/${name}.svg`);
    showIcon("icon-turn");
    return () => showIcon("icon");
  }, [!call]);
}

/** Runs one piece of work at a time, and tells whether one is under way. */
export function useBusy(): [busy: boolean, run: (work: () => unknown) => void] {
  const [busy, setBusy] = useState(false);
  const run = (work: () => unknown) => {
    const result = busy || work();
    if (!(result instanceof Promise)) return;
    setBusy(true);
    result.finally(() => setBusy(false));
  };
  return [busy, run];
}
