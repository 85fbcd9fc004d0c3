/** Opens a record from a file, or from notes that are pasted or typed. */

import type { TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { Button } from "../../shared/controls.tsx";
import { Dialog, useDialog } from "../../shared/dialog.tsx";
import { useBusy } from "../../shared/hooks.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { t } from "../../shared/texts.ts";
import { NotesForm } from "./notes-form.tsx";
import { replayFile } from "./opened.ts";
import { RecordRefusal } from "./refusal.tsx";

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
      <RecordRefusal refusal={failed?.refusal} file={failed?.name} />
      {notes.isOpen && (
        <Dialog title={t("notes")} close={notes.close}>
          <NotesForm game={game} />
        </Dialog>
      )}
    </>
  );
}
