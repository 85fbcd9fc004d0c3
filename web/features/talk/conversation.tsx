/** The open talk: its lines, the means to add one, and to mute someone. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Alarm, Button, classes, Select } from "../../shared/controls.tsx";
import { ensureDevice, me, rename } from "../../shared/me.ts";
import { NameField } from "../../shared/name-field.tsx";
import { faultInName } from "../../shared/names.ts";
import type { Refused } from "../../shared/refused.ts";
import { t, wordsFor } from "../../shared/texts.ts";
import { Lines } from "./lines.tsx";
import { isMuted, setMuted } from "./muting.ts";
import type { Outbox } from "./outbox.ts";
import { inWords, type Phrase, PICTURES } from "./phrases.ts";
import { TalkButton } from "./talk-button.tsx";
import type { Speaker, Talk } from "./use-talk.ts";

const LONGEST_TEXT = 280;
/** From here on, the room that is left is shown. */
const NEARLY_FULL = 240;

/** Its children are more buttons beside the lines. */
export function Conversation({ talk, children }: { talk: Talk; children?: ComponentChildren }) {
  const [isMuting, setMuting] = useState(false);
  const [named, setNamed] = useState<Speaker | null>(null);
  const speakers = named && !talk.speakers.length ? [named] : talk.speakers;
  return (
    <div class="conversation">
      {talk.isAmongSpectators && <p class="caution">{t("talk.apart")}</p>}
      <div class="talk-top">
        {isMuting ? <Muting talk={talk} /> : <Lines talk={talk} />}
        <div class="talk-tools">
          {children}
          {talk.others.length > 0 && (
            <TalkButton
              name="talk-muting"
              label={t("talk.muting")}
              aria-expanded={isMuting}
              onClick={() => setMuting(!isMuting)}
            />
          )}
        </div>
      </div>
      <p class="alarm" aria-live="polite">
        {troubleInWords(talk.outbox)}
      </p>
      {speakers.length ? (
        <Composer talk={talk} speakers={speakers} spoke={() => setMuting(false)} />
      ) : (
        <Introduction taken={talk.others.map(({ name }) => name)} done={setNamed} />
      )}
    </div>
  );
}

function troubleInWords({ refusal, delay }: Outbox): string | null {
  if (refusal?.problem.code === "wrong_audience") return t(`talk.wouldReach.${refusal.problem.facts?.to}`);
  if (refusal) return refusal.problem.code === "bad_field" ? t("talk.unprintable") : wordsFor(refusal);
  if (delay?.failure?.problem.code === "too_much_talk") return wordsFor(delay.failure);
  return delay && t("talk.late");
}

function Composer({ talk: { outbox, say }, speakers, spoke }: { talk: Talk; speakers: Speaker[]; spoke: () => void }) {
  const [chosen, choose] = useState("0");
  const speaker = speakers[Number(chosen)] ?? speakers[0];
  const mustWait = outbox.delay?.failure?.problem.code === "too_much_talk";
  const type = (draft: string) => {
    outbox.draft = draft;
    outbox.changed();
  };
  const speak = (words: { phrase: Phrase } | { text: string }) => {
    say(speaker, words);
    spoke();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    const text = outbox.draft.replace(/\s+/g, " ").trim();
    if (!text || mustWait) return;
    type("");
    speak({ text });
  };
  const label = t("talk.write", { most: LONGEST_TEXT });
  return (
    <>
      <div class="phrases" role="group" aria-label={t("talk.phrases")}>
        {(Object.keys(PICTURES) as Phrase[]).map((phrase) => (
          <button
            key={phrase}
            type="button"
            class={classes({ reaction: PICTURES[phrase] })}
            data-key={`say-${phrase}`}
            aria-label={inWords({ phrase })}
            aria-disabled={mustWait || undefined}
            onClick={() => mustWait || speak({ phrase })}
          >
            {PICTURES[phrase] ?? inWords({ phrase })}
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
        <input
          data-key="talk-text"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LONGEST_TEXT}
          aria-label={label}
          placeholder={t("talk.limit", { most: LONGEST_TEXT })}
          value={outbox.draft}
          onInput={(event) => type(event.currentTarget.value)}
        />
        {outbox.draft.length >= NEARLY_FULL && <small class="soft">{`${outbox.draft.length}/${LONGEST_TEXT}`}</small>}
        <TalkButton name="talk-send" label={t("talk.send")} submits />
      </form>
    </>
  );
}

/** A spectator speaks as a person, who is made with their first line. */
function Introduction({ taken, done }: { taken: string[]; done: (speaker: Speaker) => void }) {
  const [entry, setEntry] = useState("");
  const [fault, setFault] = useState<string | null>(null);
  const submit = (event: Event) => {
    event.preventDefault();
    const name = entry.trim();
    const token = async () => {
      const device = await ensureDevice();
      if (!me.peek()?.name) await rename(name);
      return device;
    };
    const found = faultInName(name, taken);
    setFault(found);
    if (!found) done({ name, token });
  };
  return (
    <>
      <Alarm>{fault && t(fault)}</Alarm>
      <form class="talk-form" onSubmit={submit}>
        <NameField
          data-key="talk-name"
          aria-label={t("join.name")}
          placeholder={t("join.name")}
          value={entry}
          change={setEntry}
        />
        <button type="submit" data-key="talk-join">
          {t("talk.join")}
        </button>
      </form>
    </>
  );
}

function Muting({ talk: { others } }: { talk: Talk }) {
  const [refusal, setRefusal] = useState<Refused | null>(null);
  return (
    <div class="talk-lines muting">
      {others.map(({ speaker, name }) => (
        <Button
          key={speaker}
          name={isMuted(speaker) ? "unmute" : "mute"}
          label={t(isMuted(speaker) ? "talk.unmute" : "talk.mute", { name })}
          press={() => setMuted(speaker, !isMuted(speaker), setRefusal)}
        />
      ))}
      <Alarm refusal={refusal} />
      <p class="soft">{t("talk.muting.about")}</p>
    </div>
  );
}
