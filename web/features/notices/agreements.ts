/** The next games that this person has agreed to. Each starts once the others agree, wherever the person then is. */

import { signal } from "@preact/signals";
import { recall, remember } from "../../shared/storage.ts";

interface Agreement {
  group: string;
  /** The id of the plan that was agreed to. */
  plan: string;
  /** The group's latest table at that time. */
  after: string;
}

const stored = () => recall<Agreement[]>("agreements", []);

/** A tab that was open before the agreement does not learn of it, so it stays where it is. */
export const agreements = signal(stored());
/** Tables with a clock where the person has a seat, and whose lobby they have left for another screen. */
export const leftLobbies = signal(recall<string[]>("leftLobbies", []));
/** The groups that a screen is following. */
export const followedGroups = signal<string[]>([]);
/** The table of an agreed game that has started while the person was busy with something else. */
export const startedTable = signal<string | null>(null);

export function setLeftLobby(table: string, isLeft: boolean): void {
  const all = leftLobbies.peek();
  if (all.includes(table) === isLeft) return;
  leftLobbies.value = isLeft ? [...all, table] : all.filter((other) => other !== table);
  remember("leftLobbies", leftLobbies.peek().length ? leftLobbies.peek() : null);
}

export function agreementIn(group: string): Agreement | undefined {
  return agreements.peek().find((each) => each.group === group);
}

export function setAgreement(group: string, terms: Omit<Agreement, "group"> | null): void {
  if (agreementIn(group)?.plan === terms?.plan) return;
  const changed = (all: Agreement[]) => [
    ...all.filter((each) => each.group !== group),
    ...(terms ? [{ group, ...terms }] : []),
  ];
  const kept = changed(stored());
  remember("agreements", kept.length ? kept : null);
  agreements.value = changed(agreements.peek());
}
