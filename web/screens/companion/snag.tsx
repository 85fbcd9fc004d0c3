/** Takes the place of the keys when something that was entered cannot have happened, and says why. */

import type { CompanionGame } from "../../features/records/companion-games.ts";
import { faultInWords } from "../../features/records/refusals.ts";
import { Button, Sentences } from "../../shared/controls.tsx";
import { present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Keypad } from "../../table/keypad.tsx";
import { Remedies } from "./entries.tsx";
import type { Following, Snag } from "./use-following.ts";
import { useReason } from "./use-reason.ts";
import { entryInWords, keysInWords } from "./words.ts";

interface SnagProps {
  keypad: Keypad;
  saved: CompanionGame;
  following: Following;
  snag: Snag;
}

export function SnagPanel({ keypad, saved, following, snag }: SnagProps) {
  const { entries, correction, players: names } = saved;
  const reason = useReason(keypad, snag.wrong, names) ?? (snag.refusal && faultInWords(snag.refusal));
  const words = snag.wrong
    ? keysInWords(keypad, following.unread.slice(0, snag.keys), names)
    : entryInWords(keypad, entries[snag.place], names);
  const later = <Button name="later" label={t("companion.later")} press={() => following.putOff(true)} />;
  return (
    <div class="snag">
      <p role="alert">
        <strong>{t("companion.snag.entry", { entry: words })}</strong> <Sentences of={present([reason])} />
      </p>
      {correction && snag.wrong ? (
        <div class="remedies">
          <Button name="change" label={t("companion.change")} press={following.retype} />
          {later}
        </div>
      ) : (
        <Remedies gap={snag} entry={entries[snag.place]} following={following}>
          {later}
        </Remedies>
      )}
    </div>
  );
}
