/** The whole record as one file, and the end of it all. */

import type { TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { downloadJournal, type Imported, importJournal } from "../../features/journal/file.ts";
import { isFullOnServer } from "../../features/journal/syncing.ts";
import { deleteMe } from "../../features/me/requests.ts";
import { lacksKey } from "../../features/offline/device-games.ts";
import { CardHeading } from "../../shared/card-heading.tsx";
import { ConfirmationDialog, type Deed } from "../../shared/confirmation.tsx";
import { Alarm, Button, Sentences } from "../../shared/controls.tsx";
import { isStatic } from "../../shared/edition.ts";
import { useBusy } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { useNoReload } from "../../shared/release.ts";
import { t } from "../../shared/texts.ts";

export function DataCard() {
  const [outcome, setOutcome] = useState<{ imported?: Imported; refusal?: Refused; isDeleted?: boolean }>({});
  const [deed, setDeed] = useState<Deed | null>(null);
  const [isImporting, run] = useBusy();
  useNoReload(isImporting);
  const fail = (error: unknown) => setOutcome({ refusal: asRefusal(error) });
  const download = () => downloadJournal().then(() => setOutcome({}), fail);
  const importChosen = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>) => {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome({});
    run(() => importJournal(file).then((imported) => setOutcome({ imported }), fail));
    input.value = "";
  };
  const deletion: Deed = {
    title: t("me.delete"),
    consequence: t(isStatic ? "yours.delete.here" : "me.delete.about"),
    request: deleteMe,
    done: () => setOutcome({ isDeleted: true }),
  };
  return (
    <section class="new-table data-card">
      <CardHeading picture="download">{t("me.data")}</CardHeading>
      <p class="soft">{t(isStatic ? "yours.data.here" : "yours.data.server")}</p>
      {isFullOnServer.value && <p>{t("error.journal_full")}</p>}
      {lacksKey.value && <p>{t("offline.needsKey")}</p>}
      <div class="buttons begin">
        <Button name="download-all" label={t("yours.download")} press={download} />
        <label class="button file" aria-busy={isImporting || undefined}>
          <input type="file" class="unseen" data-key="import" disabled={isImporting} onChange={importChosen} />
          {t("yours.import")}
        </label>
      </div>
      <p class="outcome" role="status">
        {isImporting && t("yours.importing")}
        {outcome.imported && <Sentences of={inWords(outcome.imported)} />}
        {outcome.isDeleted && t("yours.deleted")}
      </p>
      <Alarm refusal={outcome.refusal} />
      <div class="buttons lesser">
        <Button name="delete-me" label={deletion.title} press={() => setDeed(deletion)} />
      </div>
      {deed && <ConfirmationDialog deed={deed} close={() => setDeed(null)} />}
    </section>
  );
}

function inWords({ added, known, skipped, notes }: Imported): string[] {
  return present([
    added ? t("yours.imported", { count: added }) : t("yours.imported.none"),
    notes > 0 && t("yours.imported.notes"),
    known > 0 && t("yours.imported.known", { count: known }),
    skipped > 0 && t("yours.imported.skipped", { count: skipped }),
  ]);
}
