/**
 * A step is kept until the server has answered, so that it outlasts its screen, a reload and a closed tab.
 * If it does not count, the reason is kept until the player has read it.
 */

import { signal } from "@preact/signals";
import { api } from "./api.ts";
import { type MyTable, myTables } from "./my-tables.ts";
import { asRefusal, Refused } from "./refused.ts";
import { recall, remember, whenStoredElsewhere } from "./storage.ts";

type LostStep = Pick<Refused, "status" | "problem"> & { table: string };

const LOST_STEPS_KEPT = 20;
const storedLosses = () => recall<LostStep[]>("lostSteps", []);
const lostSteps = signal(storedLosses());
whenStoredElsewhere("lostSteps", () => {
  lostSteps.value = storedLosses();
});

/** A step that is refused stays kept until `giveUpStep`: its screen may have gone, and nobody would be told. */
export async function sendStep<T>(
  id: string,
  unsent: NonNullable<MyTable["unsent"]>,
  send: () => Promise<T>,
): Promise<T> {
  const { prompt } = unsent;
  myTables.note(id, { unsent });
  try {
    const answer = await send();
    forgetUnsent(id, prompt);
    return answer;
  } catch (error) {
    if (isStoredAlready(asRefusal(error))) forgetUnsent(id, prompt);
    throw error;
  }
}

/** It names its prompt, so it counts once, and not at all if the table has moved on. */
export async function sendUnsent(id: string): Promise<void> {
  const mine = myTables.find(id);
  if (!mine?.unsent) return;
  const { unsent, tokens } = mine;
  await sendStep(id, unsent, () => api.answer(id, tokens[unsent.seat], unsent.prompt, unsent.step)).catch((error) => {
    const refusal = asRefusal(error);
    if (refusal.isPassing) throw refusal;
    if (!isStoredAlready(refusal)) giveUpStep(id, unsent.prompt, refusal);
  });
}

export function giveUpStep(table: string, prompt: string, { status, problem }: Refused): void {
  forgetUnsent(table, prompt);
  // The other facts could name a secret step, and the device may be shared.
  keepLosses(table, [{ table, status, problem: { code: problem.code } }]);
}

/** Why the player's last step at this table does not count, if they have yet to note that. */
export function lostStepAt(table: string): Refused | null {
  const lost = lostSteps.value.find((each) => each.table === table);
  return lost ? new Refused(lost.status, lost.problem) : null;
}

export function dismissLostStep(table: string): void {
  if (lostSteps.peek().some((each) => each.table === table)) keepLosses(table, []);
}

function keepLosses(table: string, losses: LostStep[]): void {
  const kept = [...losses, ...storedLosses().filter((each) => each.table !== table)].slice(0, LOST_STEPS_KEPT);
  remember("lostSteps", kept.length ? kept : null);
  lostSteps.value = kept;
}

/** An answer may come after the next step has left. */
function forgetUnsent(id: string, prompt: string): void {
  if (myTables.find(id)?.unsent?.prompt === prompt) myTables.note(id, { unsent: undefined });
}

function isStoredAlready({ problem }: Refused): boolean {
  return problem.code === "already_stored";
}
