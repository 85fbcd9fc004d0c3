/** The API, which a server or the engine on this device answers. Addresses are relative, so any path works. */

import { askDevice, store, storeFailed } from "./device/engine.ts";
import { builtInCatalogue, isOnDevice, isStatic } from "./edition.ts";
import { contact, QUICK, serverOrDevice, THOUGHTFUL } from "./either.ts";
import { OFFLINE, Refused, UNKNOWN } from "./refused.ts";
import type { Advice, Catalogue, Continuation, GameRecord, Position, ReviewPart, Schemas, Snapshot } from "./wire.ts";

const NO_CONTENT = 204;
const PATIENCE = 30_000;

type Token = string | null | undefined;

export interface Sending {
  method?: string;
  body?: unknown;
}

export async function ask<T>(address: string, request: Sending & { token?: Token } = {}): Promise<T> {
  const method = request.method ?? (request.body ? "POST" : "GET");
  const body = request.body instanceof Blob ? request.body : JSON.stringify(request.body);
  const patience = /\/(hint|expert|review|choices)$/.test(address) ? THOUGHTFUL : QUICK;
  const server = () => askServer<T>(address, { method, body }, request.token, patience);
  const device = () => askDevice<T>(method, address, request.token ?? "", body ?? "");
  if (tableOnDevice(address)) return device();
  return /^api\/(games|daily|records|challenges)/.test(address) ? serverOrDevice(server, device, patience) : server();
}

async function askServer<T>(address: string, request: RequestInit, token: Token, patience: number): Promise<T> {
  if (isStatic) throw new Refused(UNKNOWN, { code: "needs_a_server" });
  const giveUp = new AbortController();
  const noteDelay = () => {
    if (contact.peek() === "answered") contact.value = "overdue";
  };
  const timers = [setTimeout(() => giveUp.abort(), PATIENCE), setTimeout(noteDelay, patience)];
  try {
    const response = await fetch(address, {
      ...request,
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      signal: giveUp.signal,
      cache: "no-store", // or a second attempt would wait behind a first that hangs
    });
    if (!response.ok) throw new Refused(response.status, await response.json().catch(() => ({})));
    const answer = response.status === NO_CONTENT ? (undefined as T) : await response.json();
    contact.value = "answered";
    return answer;
  } catch (error) {
    const isAnswer = error instanceof Refused && (error.status !== UNKNOWN || error.problem.code);
    const refusal = isAnswer ? error : new Refused(OFFLINE);
    // Without a code, a proxy has answered, or nobody.
    contact.value = refusal.isPassing && !refusal.problem.code ? "failed" : "answered";
    throw refusal;
  } finally {
    timers.forEach(clearTimeout);
  }
}

/** The id in this address, if it is that of a table on this device. */
export function tableOnDevice(address: string): string | null {
  const [, kind, id] = address.split(/[/?]/);
  return kind === "tables" && id && isOnDevice(id) ? id : null;
}

export const tableAddress = (id: string) => `api/tables/${encodeURIComponent(id)}`;
export const groupAddress = (id: string) => `api/groups/${encodeURIComponent(id)}`;

const aboutASeat =
  (method: string, part: string) => (id: string, token: string, seat: number, bot?: string, character?: string) =>
    ask<void>(`${tableAddress(id)}/seats/${seat}${part}`, { method, token, body: bot && { bot, character } });

export const api = {
  catalogue: async () => builtInCatalogue ?? ask<Catalogue>("api/games"),
  look: (id: string, token?: Token) => ask<Snapshot>(tableAddress(id), { token }),
  /** A look without the history. */
  glance: (id: string, token?: Token) => ask<Snapshot>(`${tableAddress(id)}?history=none`, { token }),
  answer: (id: string, token: Token, prompt: string, step: string) =>
    ask<Snapshot>(`${tableAddress(id)}/steps?history=none`, { token, body: { prompt, step } }),
  fillSeat: aboutASeat("PUT", ""),
  clearSeat: ({ id, version }: Snapshot, token: string, seat: number) =>
    aboutASeat("DELETE", `?version=${version}`)(id, token, seat),
  changeSeat: (id: string, token: string, seat: number, profile: Schemas["Profile"]) =>
    ask<void>(`${tableAddress(id)}/seats/${seat}`, { method: "PATCH", token, body: profile }),
  handOver: aboutASeat("PUT", "/stand-in"),
  takeSeatBack: aboutASeat("DELETE", "/stand-in"),
  startNow: (id: string, token: string, bot?: string) =>
    ask<void>(`${tableAddress(id)}/start`, { method: "POST", token, body: bot && { bot } }),
  screenCode: (token: string) => ask<Schemas["ScreenState"]>("api/screens", { body: { token } }),
  endScreen: (token: string) => ask<void>("api/screen", { method: "DELETE", token }),
  attachScreen: (group: string, token: string, code: string) =>
    ask<Schemas["GroupSnapshot"]>(`${groupAddress(group)}/screens`, { token, body: { code } }),
  detachScreen: (group: string, token: string, screen: string) =>
    ask<void>(`${groupAddress(group)}/screens/${screen}`, { method: "DELETE", token }),
  async hint(id: string, token: Token) {
    const advice = await ask<Advice>(`${tableAddress(id)}/hint`, { token });
    if (isOnDevice(id)) await store.note(id, { hadHint: true }).catch(storeFailed); // a server notes it by itself
    return advice;
  },
  review: (record: GameRecord, seat: number, start: number) =>
    ask<ReviewPart>("api/records/review", { body: { record, seat, start } }),
  record: (id: string) => ask<GameRecord>(`${tableAddress(id)}/record`),
  checkRecord: (file: Blob, game: string) => ask<GameRecord>(`api/records?game=${game}`, { body: file }),
  continuation: (record: GameRecord) => ask<Continuation>("api/records/next", { body: { record, fill: true } }),
  recordHint: (record: GameRecord, steps?: number, seat?: number) =>
    ask<Advice>("api/records/hint", { body: { record, steps, seat } }),
  position: (record: GameRecord, steps: number, seats: (number | null)[]) =>
    ask<Position>("api/records/position", { body: { record, steps, seats } }),
};
