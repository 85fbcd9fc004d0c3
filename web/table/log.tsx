/** The game so far in words: to read, and for a screen reader to say. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { language } from "../shared/texts.ts";
import type { GameEvent, View } from "../shared/wire.ts";
import { placeAfter } from "./model/history.ts";
import { tell } from "./sentences.ts";

export interface Line {
  /** Its event's place in the history. An aside lies between two. */
  place: number;
  words: string;
}

export function isOfTheGame({ place }: Line): boolean {
  return Number.isInteger(place);
}

/** What the log says besides the game's own events. */
export interface Aside {
  /** So many come before it. */
  steps: number;
  words: string;
}

/** A live table keeps its events from moment to moment, so each is worded only once. */
export function useLines(view: View | undefined, names: string[], asides: Aside[] = []): Line[] {
  const told = useMemo(() => new WeakMap<GameEvent, string | undefined>(), [language.value, names.join()]);
  return useMemo(() => {
    if (!view) return [];
    const lines = view.history.flatMap((event, place) => {
      if (!told.has(event)) told.set(event, tell(view, place, names));
      const words = told.get(event);
      return words ? [{ place, words }] : [];
    });
    const between = asides.map(({ steps, words }, index) => ({
      place: placeAfter(view, steps) - 1 / (index + 2),
      words,
    }));
    return [...lines, ...between].sort((a, b) => a.place - b.place);
  }, [view, told, JSON.stringify(asides)]);
}

/** Newest first. */
export function Log({ lines }: { lines: Line[] }) {
  const item = ({ place, words }: Line) => (
    <li key={place} class={isOfTheGame({ place, words }) ? undefined : "aside"}>
      {words}
    </li>
  );
  const items = useMemo(() => lines.map(item).reverse(), [lines]);
  return (
    <ol class="log" reversed>
      {items}
    </ol>
  );
}

const SPOKEN_KEPT = 12;

interface VoiceProps {
  /** Whose view is on show. What was said of another's leaves the page in the same drawing as that view. */
  seat: number | null | undefined;
  /** The news, said once for each `picture`. */
  news: string[];
  picture: unknown;
  /** Said with the news, and whenever it changes. */
  status: string[];
}

export function Voice({ seat, news, picture, status }: VoiceProps) {
  const [spoken, setSpoken] = useState({ seat, count: 0, sentences: [] as string[] });
  const toldOf = useRef<unknown>(null);
  useLayoutEffect(() => {
    const added = [...(toldOf.current === picture ? [] : news), ...status];
    toldOf.current = picture;
    setSpoken((old) => ({
      seat,
      count: old.count + added.length,
      sentences: [...(old.seat === seat ? old.sentences : []), ...added].slice(-SPOKEN_KEPT),
    }));
  }, [seat, picture, status.join()]);
  const { count, sentences } = spoken;
  return (
    <div class="unseen" role="log">
      {spoken.seat === seat &&
        sentences.map((sentence, index) => <p key={count - sentences.length + index}>{sentence}</p>)}
    </div>
  );
}
