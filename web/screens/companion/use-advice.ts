/** The coach's advice for the position that has been entered. A plan stays for as long as the entries follow it. */

import { useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import type { Advice, GameRecord } from "../../shared/wire.ts";
import { restOfPlan } from "../../table/advice.ts";
import { complain } from "../../table/complaints.ts";

export function useAdvice(record: GameRecord | undefined): { advice: Advice | null; ask: () => unknown } {
  const [given, setGiven] = useState<{ advice: Advice; on: GameRecord } | null>(null);
  const advice = given && record ? adviceFor(record, given.advice, given.on) : null;
  const ask = () =>
    record && !advice && api.recordHint(record).then((got) => setGiven({ advice: got, on: record }), complain);
  return { advice, ask };
}

function adviceFor(record: GameRecord, advice: Advice, on: GameRecord): Advice | null {
  const start = { ...record, steps: record.steps.slice(0, on.steps.length) };
  if (JSON.stringify(start) !== JSON.stringify(on)) return null;
  const taken = record.steps.slice(on.steps.length);
  return taken.length ? restOfPlan(advice, taken) : advice;
}
