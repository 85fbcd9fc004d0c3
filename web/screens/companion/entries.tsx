/** All that has been entered, and the ways to correct it. What follows a correction stays, and is checked anew. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type CompanionGame, secretIn } from "../../features/records/companion-games.ts";
import type { Gap } from "../../features/records/companion-notes.ts";
import { Button, classes } from "../../shared/controls.tsx";
import { Dialog } from "../../shared/dialog.tsx";
import { t } from "../../shared/texts.ts";
import type { Continuation } from "../../shared/wire.ts";
import type { Keypad } from "../../table/keypad.tsx";
import type { Following } from "./use-following.ts";
import { entryInWords, keysInWords } from "./words.ts";

interface EntriesProps {
  keypad: Keypad;
  saved: CompanionGame;
  following: Following;
  close: () => void;
}

export function EntriesDialog({ keypad, saved: { entries, keys, players: names }, following, close }: EntriesProps) {
  const [chosen, choose] = useState<number | null>(null);
  const { fetched, snag } = following;
  const actors = actorsOf(entries.flat(), fetched.value);
  let steps = 0;
  const items = entries.map((entry, place) => {
    const actor = actors[steps] ?? null;
    steps += entry.length;
    const rest = { place, entries: entries.length - place, keys: keys.length };
    const removeRest = () => {
      following.remove(rest);
      close();
    };
    return (
      <li key={place} class={classes({ snagged: snag?.place === place })}>
        <button
          type="button"
          data-key={`entry-${place}`}
          aria-expanded={chosen === place}
          onClick={() => choose(chosen === place ? null : place)}
        >
          {actor !== null && <strong>{names[actor]}</strong>}
          <span>{entryInWords(keypad, entry, names)}</span>
          {snag?.place === place && <span class="alarm">{t("companion.cannotBe")}</span>}
        </button>
        {chosen === place && (
          <Remedies gap={{ place, entries: 1 }} entry={entry} following={following} then={close}>
            <Button name="remove-rest" label={t("companion.removeRest")} press={removeRest} />
          </Remedies>
        )}
      </li>
    );
  });
  return (
    <Dialog title={t("companion.entries")} close={close}>
      {keys.length > 0 && <p class="soft">{t("companion.unread", { keys: keysInWords(keypad, keys, names) })}</p>}
      <ol class="entries" reversed>
        {items.reverse()}
      </ol>
    </Dialog>
  );
}

/** The latest answer may be to an earlier question. It holds for as long as the steps are the same. */
function actorsOf(steps: string[], answer: Continuation | undefined): (number | null)[] {
  if (!answer) return [];
  const differs = (place: number, index: number) =>
    answer.record.steps[place] !== (secretIn(steps[index] ?? "")?.step ?? steps[index]);
  const end = answer.places.findIndex(differs);
  return answer.actors.slice(0, end < 0 ? undefined : end);
}

interface RemediesProps {
  gap: Gap;
  /** The one that stands at the gap, if any does. */
  entry?: string[];
  following: Following;
  then?: () => void;
  children: ComponentChildren;
}

export function Remedies({ gap, entry, following: { correct, remove, snag }, then, children }: RemediesProps) {
  // Beyond a snag, nobody can say what could be entered.
  // Nor is there a key for another player's secret, which can therefore only be removed.
  const isInReach = (!snag || gap.place <= snag.place) && !(entry && secretIn(entry[0]));
  const remedy = (name: string, act: () => void, isOffered = isInReach) => {
    const press = () => {
      act();
      then?.();
    };
    return <Button name={name} label={t(`companion.${name}`)} press={press} disabled={!isOffered} />;
  };
  return (
    <div class="remedies">
      {remedy("change", () => correct(gap))}
      {remedy("insert", () => correct({ place: gap.place, entries: 0 }))}
      {remedy("remove", () => remove(gap), true)}
      {children}
    </div>
  );
}
