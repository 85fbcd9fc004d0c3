/** Why keys cannot come next: at once where the board shows it, and otherwise as soon as the server has named the rule. */

import { faultInWords } from "../../features/records/refusals.ts";
import { api } from "../../shared/api.ts";
import { useFetched } from "../../shared/hooks.ts";
import { last } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Problem } from "../../shared/wire.ts";
import type { Keypad } from "../../table/keypad.tsx";
import { isLead } from "./reading.ts";
import type { WrongKeys } from "./use-following.ts";
import { questionInWords } from "./words.ts";

export function useReason(keypad: Keypad, wrong: WrongKeys | null | undefined, names: string[]): string | null {
  const plain = wrong && plainReason(keypad, wrong);
  const question = wrong && !plain ? JSON.stringify([wrong.record, wrong.keys]) : "";
  const fetched = useFetched(async () => (wrong && !plain ? refusalOf(keypad, wrong) : null), question);
  if (!wrong) return null;
  if (plain || !fetched.isCurrent) return plain || t("companion.impossible");
  const asked = questionInWords(keypad, wrong.wanted, wrong.keys.slice(0, -1), names);
  return (fetched.value && faultInWords(fetched.value)) ?? t("companion.noAnswerTo", { question: asked });
}

function plainReason(keypad: Keypad, { keys, wanted }: WrongKeys): string | null {
  if (!wanted.legal.length) return t("record.because.game_over");
  return [...keys, ...wanted.legal].some(isLead) ? null : keypad.whyNot(keys, wanted);
}

/** None where the keys spell no step at all. */
async function refusalOf(keypad: Keypad, { keys, record, wanted }: WrongKeys): Promise<Problem | null> {
  const latest = last(keys) ?? "";
  const step = isLead(latest) ? latest : keypad.stepMeant(keys, wanted);
  const { refusal } = await api.continuation({ ...record, steps: [...record.steps, step] });
  return refusal?.cause === "unreadable" ? null : refusal;
}
