/** The server's API. Addresses are relative, so the page works under any path. */

import { OFFLINE, Refused } from "./refused.ts";
import type { Advice, Catalogue, Continuation, GameRecord, Position, ReviewPart, Schemas, Snapshot } from "./wire.ts";

const NO_CONTENT = 204;
const PATIENCE = 30_000;

type Token = string | null | undefined;

export interface Sending {
  method?: string;
  body?: unknown;
}

export async function ask<T>(address: string, request: Sending & { token?: Token } = {}): Promise<T> {
  const { method, token, body } = request;
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const response = await fetch(address, {
      method: method ?? (body ? "POST" : "GET"),
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: giveUp.signal,
      cache: "no-store", // or a second attempt would wait behind a first that hangs
    });
    if (!response.ok) throw new Refused(response.status, await response.json().catch(() => ({})));
    return response.status === NO_CONTENT ? (undefined as T) : await response.json();
  } catch (error) {
    throw error instanceof Refused ? error : new Refused(OFFLINE);
  } finally {
    clearTimeout(timer);
  }
}

export const tableAddress = (id: string) => `api/tables/${encodeURIComponent(id)}`;
export const groupAddress = (id: string) => `api/groups/${encodeURIComponent(id)}`;

const aboutASeat = (method: string, part: string) => (id: string, token: string, seat: number, bot?: string) =>
  ask<void>(`${tableAddress(id)}/seats/${seat}${part}`, { method, token, body: bot && { bot } });

export const api = {
  catalogue: () => ask<Catalogue>("api/games"),
  qrCode: (text: string) => ask<Schemas["QrCode"]>("api/qr", { body: { text } }),
  look: (id: string, token?: Token) => ask<Snapshot>(tableAddress(id), { token }),
  /** A look without the history. */
  glance: (id: string, token?: Token) => ask<Snapshot>(`${tableAddress(id)}?history=none`, { token }),
  answer: (id: string, token: Token, prompt: string, step: string) =>
    ask<Snapshot>(`${tableAddress(id)}/steps?history=none`, { token, body: { prompt, step } }),
  fillSeat: aboutASeat("PUT", ""),
  clearSeat: ({ id, version }: Snapshot, token: string, seat: number) =>
    aboutASeat("DELETE", `?version=${version}`)(id, token, seat),
  handOver: aboutASeat("PUT", "/stand-in"),
  takeSeatBack: aboutASeat("DELETE", "/stand-in"),
  hint: (id: string, token: Token) => ask<Advice>(`${tableAddress(id)}/hint`, { token }),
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
