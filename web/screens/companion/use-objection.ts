/** Answers a key that cannot come next: at once, and with the rule behind it as soon as the server has named one. */

import { useLayoutEffect, useState } from "preact/hooks";
import { faultInWords } from "../../features/records/refusals.ts";
import { api } from "../../shared/api.ts";
import { t } from "../../shared/texts.ts";
import type { GameRecord, Problem } from "../../shared/wire.ts";
import { READING_TIME } from "../../table/complaints.ts";
import type { Keypad } from "../../table/keypad.tsx";
import { isLead } from "./notes.ts";
import type { Following } from "./use-following.ts";

export function useObjection(keypad: Keypad, { fetched, wanted, typed, isPossible }: Following) {
  const [objection, setObjection] = useState<{ refusal?: Problem | null } | null>(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setObjection(null), READING_TIME);
    return () => clearTimeout(timer);
  }, [objection]);

  function judge(key: string): void {
    const unexplained = isPossible(key) ? null : {};
    setObjection(unexplained);
    if (!unexplained || !wanted || !fetched.value) return;
    const step = isLead(key) ? key : keypad.stepMeant([...typed, key], wanted.legal);
    refusalOf(step, fetched.value.record).then((refusal) =>
      setObjection((latest) => (latest === unexplained ? { refusal } : latest)),
    );
  }

  const reason = (objection?.refusal && faultInWords(objection.refusal)) ?? t("companion.impossible");
  return { judge, words: objection && wanted ? `${reason} ${t("companion.ifItHappened")}` : null };
}

/** None where the keys made only the start of a step, or the server cannot be asked. */
async function refusalOf(step: string, record: GameRecord): Promise<Problem | null> {
  const answer = await api.continuation({ ...record, steps: [...record.steps, step] }).catch(() => null);
  return answer?.refusal && answer.refusal.cause !== "unreadable" ? answer.refusal : null;
}
