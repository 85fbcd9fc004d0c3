/** A step is kept until the server has answered, so that it outlasts its screen, a reload and a closed tab. */

import { api } from "./api.ts";
import { type MyTable, myTables } from "./my-tables.ts";
import { asRefusal, unlessRefused } from "./refused.ts";
import type { Snapshot } from "./wire.ts";

export async function sendStep(id: string, unsent: NonNullable<MyTable["unsent"]>): Promise<Snapshot> {
  const { token, prompt, step } = unsent;
  // An answer may come after the next step has left.
  const settle = () => myTables.find(id)?.unsent?.prompt === prompt && myTables.note(id, { unsent: undefined });
  myTables.note(id, { unsent });
  try {
    const answer = await api.answer(id, token, prompt, step);
    settle();
    return answer;
  } catch (error) {
    if (!asRefusal(error).isPassing) settle();
    throw error;
  }
}

/** It names its prompt, so it counts once, and not at all if the table has moved on. */
export async function sendUnsent(id: string): Promise<void> {
  const unsent = myTables.find(id)?.unsent;
  if (unsent) await sendStep(id, unsent).catch(unlessRefused);
}
