/** The open talk: its lines, the means to add one, and to mute someone. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Alarm } from "../../shared/controls.tsx";
import { ensureDevice, me, rename } from "../../shared/me.ts";
import { NameField } from "../../shared/name-field.tsx";
import { faultInName } from "../../shared/names.ts";
import type { Refused } from "../../shared/refused.ts";
import { t, wordsFor } from "../../shared/texts.ts";
import { Composer } from "./composer.tsx";
import { Lines } from "./lines.tsx";
import { isMuted, toggleMuted } from "./muting.ts";
import type { Outbox } from "./outbox.ts";
import type { Speaker } from "./places.ts";
import { SpeakerFace } from "./speaker-face.tsx";
import { TalkButton } from "./talk-button.tsx";
import type { Talk } from "./use-talk.ts";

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
        <Composer talk={talk} speakers={speakers} takesFocus={named !== null} spoke={() => setMuting(false)} />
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

function Muting({ talk }: { talk: Talk }) {
  const [refusal, setRefusal] = useState<Refused | null>(null);
  return (
    <div class="talk-lines muting">
      {talk.others.map((line) => (
        <button
          key={line.member ?? line.speaker}
          type="button"
          data-key={isMuted(line) ? "unmute" : "mute"}
          onClick={() => toggleMuted(line, setRefusal)}
        >
          <SpeakerFace place={talk} line={line} />
          {t(isMuted(line) ? "talk.unmute" : "talk.mute", { name: line.name })}
        </button>
      ))}
      <Alarm refusal={refusal} />
      <p class="soft">{t("talk.muting.about")}</p>
    </div>
  );
}
