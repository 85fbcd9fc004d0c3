/** The game so far in words: to read, and for a screen reader to say. */

import "./log.css";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { Portrait } from "../shared/cast/portrait.tsx";
import { Button, IconButton } from "../shared/controls.tsx";
import { Dialog, useDialog } from "../shared/dialog.tsx";
import { language, t } from "../shared/texts.ts";
import type { GameEvent, View } from "../shared/wire.ts";
import { useLooks } from "./faces.tsx";
import { copyAll, logAsNotes, useCopyAsNotes } from "./log-copy.ts";
import { placeAfter } from "./model/history.ts";
import { tell } from "./sentences.ts";

export interface Line {
  /** Its event's place in the history. An aside lies between two. */
  place: number;
  words: string;
  /** Whom it is about. */
  seat?: number;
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
      const seat = "seat" in event && typeof event.seat === "number" ? event.seat : undefined;
      return words ? [{ place, words, seat }] : [];
    });
    const between = asides.map(({ steps, words }, index) => ({
      place: placeAfter(view, steps) - 1 / (index + 2),
      words,
    }));
    return [...lines, ...between].sort((a, b) => a.place - b.place);
  }, [view, told, JSON.stringify(asides)]);
}

/** Older lines have only their seat's colour, so that a long log stays light. */
const LINES_WITH_PORTRAITS = 40;

interface LogProps {
  lines: Line[];
  /** Without it, the log cannot be copied as notes. */
  view: View | undefined;
  names: string[];
}

/** Newest first. */
export function Log({ lines, view, names, hasCopyButton }: LogProps & { hasCopyButton?: boolean }) {
  const [looks, id, list] = [useLooks(), useId(), useRef<HTMLOListElement>(null)];
  const [isCopied, setCopied] = useState(false);
  const sentences = () => lines.filter(isOfTheGame).map(({ words }) => words);
  useCopyAsNotes(list, () => view && logAsNotes(view, names, sentences()));
  const cast = JSON.stringify(looks);
  const portraits = useMemo(
    () =>
      looks.map((look, seat) => (
        <g key={seat} id={`${id}-${seat}`}>
          <Portrait look={look} size={26} />
        </g>
      )),
    [cast],
  );
  const item = (line: Line, index: number, newestFirst: Line[]) => {
    const { place, words, seat } = line;
    const hasPortrait = seat !== undefined && index < LINES_WITH_PORTRAITS && seat !== newestFirst[index - 1]?.seat;
    return (
      <li key={place} class={isOfTheGame(line) ? undefined : "aside"} style={{ "--seat": looks[seat ?? -1]?.colour }}>
        {hasPortrait && (
          <svg class="portrait" viewBox="-14 -14 28 28" aria-hidden="true">
            <use href={`#${id}-${seat}`} />
          </svg>
        )}
        {words}
      </li>
    );
  };
  const items = useMemo(() => [...lines].reverse().map(item), [lines, cast]);
  return (
    <>
      <svg class="unseen" aria-hidden="true">
        <defs>{portraits}</defs>
      </svg>
      {hasCopyButton && view && lines.length > 0 && (
        <div class="buttons copy-log">
          <Button
            name="copy-log"
            label={t(isCopied ? "link.copied" : "log.copy")}
            press={() => setCopied(copyAll(list.current))}
          />
        </div>
      )}
      <ol class="log" reversed ref={list}>
        {items}
      </ol>
    </>
  );
}

export function LogButton(props: LogProps) {
  const { isOpen, open, close } = useDialog();
  return (
    <>
      <IconButton name="log" label={t("log")} press={open} />
      {isOpen && (
        <Dialog title={t("log")} close={close}>
          <Log {...props} hasCopyButton />
        </Dialog>
      )}
    </>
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
  const spoken = useRef({ seat, picture: null as unknown, count: 0, sentences: [] as string[] });
  const { count, sentences } = useMemo(() => {
    const old = spoken.current;
    const added = [...(old.picture === picture ? [] : news), ...status];
    const kept = old.seat === seat ? old.sentences : [];
    spoken.current = {
      seat,
      picture,
      count: old.count + added.length,
      sentences: [...kept, ...added].slice(-SPOKEN_KEPT),
    };
    return spoken.current;
  }, [seat, picture, status.join()]);
  return (
    <div class="unseen" role="log">
      {sentences.map((sentence, index) => (
        <p key={count - sentences.length + index}>{sentence}</p>
      ))}
    </div>
  );
}
