/** Why the last request at a table failed. The stage shows it for a few seconds. */

import { signal } from "@preact/signals";
import { asRefusal, type Refused } from "../shared/refused.ts";

export const READING_TIME = 6000;

export const complaint = signal<Refused | null>(null);

export function complain(error: unknown): void {
  const refusal = asRefusal(error);
  complaint.value = refusal;
  setTimeout(() => {
    if (complaint.value === refusal) complaint.value = null;
  }, READING_TIME);
}
