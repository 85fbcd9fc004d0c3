/** The means to say something: the quick phrases, and the field for one's own words. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, Select } from "../../shared/controls.tsx";
import { lengthOf } from "../../shared/letters.ts";
import { TextField } from "../../shared/text-field.tsx";
import { t } from "../../shared/texts.ts";
import { useKeptTyping } from "./keep-typing.ts";
import { inWords, PHRASES, type Phrase } from "./phrases.ts";
import { hasPicture, PhrasePicture } from "./pictures.tsx";
import type { Speaker } from "./places.ts";
import { TalkButton } from "./talk-button.tsx";
import type { Talk } from "./use-talk.ts";

const LONGEST_TEXT = 280;
/** From here on, the room that is left is shown. */
const NEARLY_FULL = 240;

interface ComposerProps {
  talk: Talk;
  speakers: Speaker[];
  /** Whether it takes the place of a field that had the focus. */
  takesFocus: boolean;
  spoke: () => void;
}

export function Composer({ talk: { outbox, say }, speakers, takesFocus, spoke }: ComposerProps) {
  const field = useRef<HTMLInputElement>(null);
  const [chosen, choose] = useState("0");
  const speaker = speakers[Number(chosen)] ?? speakers[0];
  const mustWait = outbox.delay?.failure?.problem.code === "too_much_talk";
  const type = (draft: string) => outbox.type(draft);
  const speak = (words: { phrase: Phrase } | { text: string }) => {
    say(speaker, words);
    spoke();
  };
  const send = () => {
    const text = outbox.draft.replace(/ +/g, " ").trim();
    if (!text || mustWait) return;
    type("");
    speak({ text });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    send();
  };
  useKeptTyping({ field, type, send });
  useLayoutEffect(() => void (takesFocus && field.current?.focus()), []);
  const length = lengthOf(outbox.draft);
  return (
    <>
      <div class="phrases" role="group" aria-label={t("talk.phrases")}>
        {PHRASES.map((phrase) => (
          <button
            key={phrase}
            type="button"
            class={classes({ round: hasPicture(phrase) })}
            data-key={`say-${phrase}`}
            aria-label={inWords({ phrase })}
            aria-disabled={mustWait || undefined}
            onClick={() => mustWait || speak({ phrase })}
          >
            {hasPicture(phrase) ? <PhrasePicture phrase={phrase} /> : inWords({ phrase })}
          </button>
        ))}
      </div>
      <form class="talk-form" onSubmit={submit}>
        {speakers.length > 1 && (
          <Select
            data-key="talk-speaker"
            aria-label={t("talk.speaker")}
            choices={speakers.map(({ name }, index) => [String(index), name])}
            chosen={chosen}
            choose={choose}
          />
        )}
        <TextField
          ref={field}
          data-key="talk-text"
          autocomplete="off"
          enterkeyhint="send"
          most={LONGEST_TEXT}
          aria-label={t("talk.write", { most: LONGEST_TEXT })}
          placeholder={t("talk.limit", { most: LONGEST_TEXT })}
          value={outbox.draft}
          change={type}
        />
        {length >= NEARLY_FULL && <small class="soft">{`${length}/${LONGEST_TEXT}`}</small>}
        <TalkButton name="talk-send" label={t("talk.send")} submits />
      </form>
    </>
  );
}
