/** The field for notes, with an example that stays in sight, and the reason if they are refused. */

import "./records.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { Button } from "../../shared/controls.tsx";
import { replaced } from "../../shared/lists.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import { replayFile } from "./opened.ts";
import { RecordRefusal } from "./refusal.tsx";
import { lineOf, suggestionIn, wordIn } from "./refusals.ts";

/** What has been typed stays until it is changed. */
export function NotesForm({ game }: { game: string }) {
  const [field, buttons] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLDivElement>(null)];
  const [text, setText] = useState(() => recall("notes", ""));
  const [refused, setRefused] = useState<{ notes: string; refusal: Refused } | null>(null);
  const write = (changed: string) => {
    remember("notes", changed);
    setText(changed);
  };
  const open = (notes: string) => {
    write(notes);
    const fail = (error: unknown) => setRefused({ notes, refusal: asRefusal(error) });
    return api.checkRecord(new Blob([notes]), game).then(replayFile, fail);
  };
  useLayoutEffect(() => {
    if (!refused || !field.current) return;
    if (refused.notes === text) showFault(field.current, refused.refusal);
    buttons.current?.scrollIntoView({ block: "nearest" });
  }, [refused]);

  const mend = refused?.notes === text && mended(text, refused.refusal);
  return (
    <div class="notes">
      <label for="notes" class="soft">
        {t("notes.about")}
      </label>
      <figure id="notes-example" data-key="example">
        <figcaption>{t("notes.example")}</figcaption>
        <pre>{t(`${game}.notes.example`)}</pre>
      </figure>
      <textarea
        ref={field}
        id="notes"
        rows={7}
        wrap="off"
        autocapitalize="none"
        autoCorrect="off"
        spellcheck={false}
        aria-describedby="notes-example"
        value={text}
        onInput={(event) => write(event.currentTarget.value)}
      />
      <RecordRefusal refusal={refused?.refusal} />
      <div class="buttons begin" ref={buttons}>
        {mend && <Button name="mend" label={t("notes.mend", mend)} press={() => open(mend.notes)} />}
        <Button name="open" label={t("notes.open")} press={() => open(text)} disabled={!text.trim()} primary />
      </div>
    </div>
  );
}

/** The notes with the suggested word in place of the one at fault, or else with the suggested step as the line. */
function mended(text: string, { problem }: Refused): { notes: string; suggestion: string } | null {
  const [lines, line, suggestion] = [text.split("\n"), lineOf(problem), suggestionIn(problem)];
  const written = line && lines[line - 1];
  if (!line || !written || !suggestion) return null;
  const place = problem.facts?.meant ? placeOf(wordIn(problem), written) : problem.facts?.step && [0, written.length];
  if (!Array.isArray(place)) return null;
  const changed = written.slice(0, place[0]) + suggestion + written.slice(place[1]);
  return { notes: replaced(lines, line - 1, changed).join("\n"), suggestion };
}

/** The start and the end of a whole word. The last one counts, since a chat's time may have the same number. */
function placeOf(word: string | null, line: string): number[] | null {
  const found = [...line.matchAll(/\p{L}+|\d+/gu)].filter(([each]) => each === word).pop();
  return found ? [found.index, found.index + found[0].length] : null;
}

/** Selects the word at fault, or else its line, and scrolls that to the middle. */
function showFault(field: HTMLTextAreaElement, { problem }: Refused): void {
  const [lines, line] = [field.value.split("\n"), lineOf(problem)];
  const written = line && lines[line - 1];
  if (!line || !written) return;
  const lineStart = lines.slice(0, line).join("\n").length - written.length;
  const [start, end] = placeOf(wordIn(problem), written) ?? [0, written.length];
  field.focus();
  field.setSelectionRange(lineStart + start, lineStart + end);
  field.scrollTop = (field.scrollHeight * (line - 0.5)) / lines.length - field.clientHeight / 2;
}
