/** A step is kept until the server has answered, so that it outlasts its screen, a reload and a closed tab. */

import { api } from "./api.ts";
import { type MyTable, myTables } from "./my-tables.ts";
import { asRefusal, unlessRefused } from "./refused.ts";
import type { Snapshot } from "./wire.ts";

export async function sendStep(
  id: string,
  token: string | null,
  unsent: NonNullable<MyTable["unsent"]>,
): Promise<Snapshot> {
  const { prompt, step } = unsent;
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
  const mine = myTables.find(id);
  if (mine?.unsent) await sendStep(id, mine.tokens[mine.unsent.seat], mine.unsent).catch(unlessRefused);
}
