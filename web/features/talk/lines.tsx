/** What has been said: as a list, as a passing glimpse, and for a screen reader. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { realClock } from "../../shared/clock.ts";
import { classes } from "../../shared/controls.tsx";
import { last } from "../../shared/lists.ts";
import { dated, t } from "../../shared/texts.ts";
import type { Said } from "../../shared/wire.ts";
import { inWords, PICTURES } from "./phrases.ts";
import type { Talk } from "./use-talk.ts";

const GLIMPSE = 4000;
const ANNOUNCED_KEPT = 5;
/** Whoever has scrolled up by more than this is reading, and is left there. */
const NEAR_THE_END = 24;

export function Lines({ talk: { heard, lines, outbox, isOwn, isAmongSpectators } }: { talk: Talk }) {
  const list = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const scrolled = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement) => {
    follows.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  };
  useLayoutEffect(() => {
    if (follows.current || outbox.lines.length) list.current?.scrollTo(0, list.current.scrollHeight);
  });
  return (
    <div
      ref={list}
      class="talk-lines"
      tabIndex={0}
      role="group"
      aria-label={t(isAmongSpectators ? "talk.spectators" : "talk.lines")}
      onScroll={(event) => scrolled(event.currentTarget)}
    >
      {lines.length + outbox.lines.length === 0 && <p class="soft">{t(heard ? "talk.none" : "loading")}</p>}
      {lines.map((line) => (
        <p key={line.id} class={classes("said", { own: isOwn(line) })} title={dated(Date.parse(line.at))}>
          <Words line={line} />
        </p>
      ))}
      {outbox.lines.map((line) => (
        <p key={line.id} class={classes("said own", { unsent: !line.isStored })}>
          <Words line={line} /> {!line.isStored && <small class="soft">{t("talk.onItsWay")}</small>}
        </p>
      ))}
    </div>
  );
}

function Words({ line }: { line: Pick<Said, "name" | "phrase" | "text"> }) {
  const picture = line.phrase && PICTURES[line.phrase];
  return (
    <>
      <b>
        <bdi>{line.name}</bdi>
      </b>{" "}
      {picture ? (
        <span class="reaction" role="img" aria-label={inWords(line)}>
          {picture}
        </span>
      ) : (
        <bdi>{inWords(line)}</bdi>
      )}
    </>
  );
}

/** The newest line for a few seconds, unless it is being read anyway. `Announcer` is its spoken twin. */
export function Glimpse({ talk, open }: { talk: Talk; open: () => void }) {
  const line = last(talk.fresh);
  const [passed, setPassed] = useState<string[]>([]);
  useLayoutEffect(() => realClock.after(GLIMPSE, () => setPassed(talk.fresh.map(({ id }) => id))), [line?.id]);
  if (!line || passed.includes(line.id) || !talk.unread) return null;
  return (
    <div class="glimpse" data-key="glimpse" aria-hidden="true" onClick={open}>
      <p>
        <Words line={line} />
      </p>
    </div>
  );
}

export function Announcer({ talk }: { talk: Talk }) {
  return (
    <div class="unseen talk-voice" aria-live="polite">
      {talk.fresh.slice(-ANNOUNCED_KEPT).map((line) => (
        <p key={line.id}>{t("talk.says", { name: line.name, words: inWords(line) })}</p>
      ))}
    </div>
  );
}
