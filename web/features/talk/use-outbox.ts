/** Drafts and unsent lines outlast their screen and a reload. */

import { useLayoutEffect, useState } from "preact/hooks";
import { realClock } from "../../shared/clock.ts";
import { useNoReload } from "../../shared/release.ts";
import { recall, remember } from "../../shared/storage.ts";
import { Outbox, type Outgoing } from "./outbox.ts";

export type Written = Omit<Outgoing, "post">;

interface Kept {
  address: string;
  draft: string;
  /** For whom the draft was meant. */
  audience: Outbox["audience"];
  lines: Written[];
}

const PLACES_KEPT = 20;

/** By address. */
const outboxes = new Map<string, Outbox>();
const stored = () => recall<Kept[]>("talk.unsent", []);
const keptAt = (address: string) => stored().find((kept) => kept.address === address);

function draftAt(address: string): string {
  return outboxes.get(address)?.draft ?? keptAt(address)?.draft ?? "";
}

export function hasUnsent(address: string): boolean {
  return Boolean(draftAt(address) || keptAt(address)?.lines.length);
}

/** A group's talk goes on at its next table, and so does what was being written. */
export function moveDraft(from: string, to: string): void {
  const draft = draftAt(from);
  if (!draft) return;
  setDraft(to, `${draftAt(to)} ${draft}`.trimStart());
  setDraft(from, "");
}

/** `post` sends a line that was written before a reload. */
export function useOutbox(address: string, post: (line: Written) => Promise<unknown>): Outbox {
  const [, setChanges] = useState(0);
  const isNew = !outboxes.has(address);
  const outbox = outboxes.get(address) ?? new Outbox(realClock);
  outboxes.set(address, outbox);
  const kept = isNew ? keptAt(address) : undefined;
  if (kept) [outbox.draft, outbox.audience] = [kept.draft, kept.audience];
  outbox.changed = () => {
    const lines = outbox.lines.filter(({ isStored }) => !isStored);
    keep({ address, draft: outbox.draft, audience: outbox.audience, lines });
    setChanges((count) => count + 1);
  };
  useLayoutEffect(() => {
    for (const line of kept?.lines ?? []) outbox.say({ ...line, post: () => post(line) });
  }, [address]);
  useNoReload(outbox.draft !== "" || outbox.lines.some(({ isStored }) => !isStored));
  return outbox;
}

function setDraft(address: string, draft: string): void {
  const outbox = outboxes.get(address);
  if (outbox) outbox.type(draft);
  else keep({ address, audience: null, lines: [], ...keptAt(address), draft });
}

function keep(kept: Kept): void {
  const others = stored().filter(({ address }) => address !== kept.address);
  const all = kept.draft || kept.lines.length ? [kept, ...others].slice(0, PLACES_KEPT) : others;
  remember("talk.unsent", all.length ? all : null);
}
