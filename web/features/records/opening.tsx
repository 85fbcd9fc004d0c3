/** Opens a record from a file, or from notes that are pasted or typed. */

import "./records.css";
import type { TargetedEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { Alarm, Button, Sentences } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { useBusy } from "../../shared/hooks.ts";
import { replaced } from "../../shared/lists.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import { replayFile } from "./opened.ts";
import { lineOf, refusalInWords, suggestionIn } from "./refusals.ts";

/** Notes that do not tell their game are taken to be of this `game`. */
export function RecordOpener({ game }: { game: string }) {
  const [failed, setFailed] = useState<{ name: string; refusal: Refused } | null>(null);
  const [busy, run] = useBusy();
  const notes = useDialog();
  const open = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>) => {
    const file = input.files?.[0];
    if (!file) return;
    const fail = (error: unknown) => setFailed({ name: file.name, refusal: asRefusal(error) });
    run(() => api.checkRecord(file, game).then(replayFile, fail));
    input.value = "";
  };
  return (
    <>
      <div class="buttons">
        <label class="button file" aria-busy={busy || undefined}>
          <input type="file" class="unseen" accept=".json,.txt,application/json,text/plain" onChange={open} />
          {t("front.openRecord")}
        </label>
        <Button name="notes" label={t("notes.enter")} press={notes.open} />
      </div>
      <Alarm>{failed && <Sentences of={[`${failed.name}:`, ...refusalInWords(failed.refusal)]} />}</Alarm>
      {notes.isOpen && (
        <Dialog title={t("notes")} close={notes.close}>
          <NotesForm game={game} />
        </Dialog>
      )}
    </>
  );
}

/** What has been typed stays until it is changed. */
function NotesForm({ game }: { game: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(() => recall("notes", ""));
  const [refused, setRefused] = useState<{ lines: string[]; refusal: Refused } | null>(null);
  const write = (changed: string) => {
    remember("notes", changed);
    setText(changed);
  };
  const open = (notes: string) => {
    write(notes);
    return api.checkRecord(new Blob([notes]), game).then(replayFile, (error) => {
      const [lines, refusal] = [notes.split("\n"), asRefusal(error)];
      setRefused({ lines, refusal });
      showLine(field.current, lineOf(refusal.problem));
    });
  };

  const { lines = [], refusal } = refused ?? {};
  const [line, suggestion] = refusal ? [lineOf(refusal.problem), suggestionIn(refusal.problem)] : [];
  const isStep = refusal?.problem.facts?.step !== undefined;
  const mended = line && suggestion && isStep && lines.join("\n") === text && replaced(lines, line - 1, suggestion);
  return (
    <div class="notes">
      <label for="notes" class="soft">
        {t("notes.about")}
      </label>
      <textarea
        ref={field}
        id="notes"
        rows={9}
        wrap="off"
        autocapitalize="none"
        autoCorrect="off"
        spellcheck={false}
        placeholder={t(`${game}.notes.example`)}
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
      />
      <Alarm>{refusal && <Sentences of={refusalInWords(refusal)} />}</Alarm>
      <div class="buttons begin">
        {mended && <Button name="mend" label={t("notes.mend", { suggestion })} press={() => open(mended.join("\n"))} />}
        <Button name="open" label={t("notes.open")} press={() => open(text)} disabled={!text.trim()} primary />
      </div>
    </div>
  );
}

/** Selects the line, counted from 1, and scrolls it to the middle. */
function showLine(field: HTMLTextAreaElement | null, line: number | null): void {
  if (!field || !line) return;
  const lines = field.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  field.focus();
  field.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  field.scrollTop = (field.scrollHeight * (line - 0.5)) / lines.length - field.clientHeight / 2;
}
