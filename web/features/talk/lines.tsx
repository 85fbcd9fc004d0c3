/** What has been said: as a list, as a passing glimpse, and for a screen reader. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { realClock } from "../../shared/clock.ts";
import { classes } from "../../shared/controls.tsx";
import { last } from "../../shared/lists.ts";
import { dated, t } from "../../shared/texts.ts";
import { inWords, MOODS } from "./phrases.ts";
import { hasPicture, PhrasePicture } from "./pictures.tsx";
import type { Spoken } from "./places.ts";
import { SpeakerFace } from "./speaker-face.tsx";
import type { Talk } from "./use-talk.ts";

const GLIMPSE = 4000;
const ANNOUNCED_KEPT = 5;
/** Whoever has scrolled up by more than this is reading, and is left there. */
const NEAR_THE_END = 24;

export function Lines({ talk }: { talk: Talk }) {
  const { heard, lines, outbox, isOwn, isAmongSpectators } = talk;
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
      class={classes("talk-lines", { "one-speaker": talk.speakers.length === 1 })}
      tabIndex={0}
      role="group"
      aria-label={t(isAmongSpectators ? "talk.spectators" : "talk.lines")}
      onScroll={(event) => scrolled(event.currentTarget)}
    >
      {lines.length + outbox.lines.length === 0 && <p class="soft">{t(heard ? "talk.none" : "loading")}</p>}
      {lines.map((line) => (
        <p
          key={line.id}
          class={classes("said", { own: isOwn(line) })}
          style={colourOf(talk, line)}
          title={dated(Date.parse(line.at))}
        >
          <Speech talk={talk} line={line} />
        </p>
      ))}
      {outbox.lines.map((line) => (
        <p key={line.id} class={classes("said own", { unsent: !line.isStored })} style={colourOf(talk, line)}>
          <Speech talk={talk} line={line} remark={line.isStored ? undefined : t("talk.onItsWay")} />
        </p>
      ))}
    </div>
  );
}

function colourOf(talk: Talk, line: Spoken) {
  return { "--speaker": talk.lookOf?.(line)?.colour };
}

interface SpeechProps {
  talk: Talk;
  line: Spoken;
  remark?: string;
}

/** The speaker's face, and their words in a bubble of their colour. */
function Speech({ talk, line, remark }: SpeechProps) {
  const { name, phrase } = line;
  return (
    <>
      <SpeakerFace place={talk} line={line} mood={phrase ? MOODS[phrase] : undefined} />
      <span class="speech">
        <b>
          <bdi>{name}</bdi>
        </b>{" "}
        {phrase && hasPicture(phrase) ? (
          <PhrasePicture phrase={phrase} label={inWords(line)} />
        ) : (
          <bdi>{inWords(line)}</bdi>
        )}
        {remark && <small> {remark}</small>}
      </span>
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
    <div class="glimpse" data-key="glimpse" aria-hidden="true" style={colourOf(talk, line)} onClick={open}>
      <Speech talk={talk} line={line} />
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
