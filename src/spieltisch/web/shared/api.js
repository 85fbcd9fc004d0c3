/** The server's API. Addresses are relative, so the page works under any path. */

import { t } from "./texts.js";

/** @import { Advice, Catalogue, GameRecord, Position, ReviewPart, Snapshot } from "./types.js" */

export const [OFFLINE, NO_SEAT, UNKNOWN, NOT_NOW] = [0, 403, 404, 409];
const NO_CONTENT = 204;
const PATIENCE = 30_000;
const EXPLAINED = [OFFLINE, NO_SEAT, UNKNOWN, NOT_NOW, 413, 422, 429, 503];

/** A request that failed. Its message is in the page's language. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {{cause?: string, facts?: Record<string, string | number>}} problem
   */
  constructor(status, { cause, facts } = {}) {
    super(
      cause
        ? t(`error.record.${cause}`, facts)
        : t(`error.${EXPLAINED.includes(status) ? status : "other"}`, { status }),
    );
    this.status = status;
    /** Whether the same request may work in a moment. */
    this.isPassing = [OFFLINE, 408, 429].includes(status) || status >= 500;
  }
}

/**
 * @param {string} address
 * @param {{method?: string, token?: string | null, body?: unknown}} request
 */
async function ask(address, { method, token, body } = {}) {
  const response = await fetch(address, {
    method: method ?? (body ? "POST" : "GET"),
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => {
    throw new Refused(OFFLINE);
  });
  if (!response.ok) throw new Refused(response.status, await response.json().catch(() => ({})));
  if (response.status === NO_CONTENT) return null;
  return response.json().catch(() => {
    throw new Refused(OFFLINE);
  });
}

/** @param {string} id */
export const tableAddress = (id) => `api/tables/${encodeURIComponent(id)}`;

/**
 * @param {string} method
 * @param {string} part
 * @returns {(id: string, token: string, seat: number, bot?: string) => Promise<null>}
 */
const aboutASeat = (method, part) => (id, token, seat, bot) =>
  ask(`${tableAddress(id)}/seats/${seat}${part}`, { method, token, body: bot && { bot } });

export const api = {
  /** @type {() => Promise<Catalogue>} */
  catalogue: () => ask("api/games"),
  /** @type {(text: string) => Promise<{rows: string[]}>} */
  qrCode: (text) => ask("api/qr", { body: { text } }),
  /** @type {(plan: import("./my-tables.js").Plan) => Promise<{id: string, tokens: (string | null)[], invite: string | null}>} */
  openTable: (plan) => ask("api/tables", { body: plan }),
  /** @type {(id: string, token?: string | null) => Promise<Snapshot>} */
  look: (id, token) => ask(tableAddress(id), { token }),
  /** @type {(id: string, token?: string | null) => Promise<Snapshot>} A look without the history. */
  glance: (id, token) => ask(`${tableAddress(id)}?history=none`, { token }),
  /** @type {(id: string, token: string | null, prompt: string | null, step: string, history: "all" | "none") => Promise<Snapshot>} */
  answer: (id, token, prompt, step, history) =>
    ask(`${tableAddress(id)}/steps?history=${history}`, { token, body: { prompt, step } }),
  /** @type {(id: string, guest: {invite: string, name: string, token: string}) => Promise<{seat: number}>} */
  join: (id, guest) => ask(`${tableAddress(id)}/join`, { body: guest }),
  fillSeat: aboutASeat("PUT", ""),
  /** @type {(seen: Snapshot, token: string, seat: number) => Promise<null>} */
  clearSeat: ({ id, version }, token, seat) => aboutASeat("DELETE", `?version=${version}`)(id, token, seat),
  handOver: aboutASeat("PUT", "/stand-in"),
  takeBack: aboutASeat("DELETE", "/stand-in"),
  /** @type {(id: string, token: string) => Promise<{id: string}>} */
  rematch: (id, token) => ask(`${tableAddress(id)}/rematch`, { method: "POST", token }),
  /** @type {(id: string, token: string | null) => Promise<Advice>} */
  hint: (id, token) => ask(`${tableAddress(id)}/hint`, { token }),
  /** @type {(record: GameRecord, seat: number, start: number) => Promise<ReviewPart>} */
  review: (record, seat, start) => ask("api/records/review", { body: { record, seat, start } }),
  /** @type {(id: string) => Promise<GameRecord>} */
  record: (id) => ask(`${tableAddress(id)}/record`),
  /** @type {(file: Blob) => Promise<GameRecord>} */
  checkRecord: (file) => ask("api/records", { body: file }),
  /** @type {(record: GameRecord, steps: number, seats: number[]) => Promise<Position>} */
  position: (record, steps, seats) => ask("api/records/position", { body: { record, steps, seats } }),
};

/**
 * @param {unknown} error
 * @param {number} status
 */
export function isRefusal(error, status) {
  return error instanceof Refused && error.status === status;
}

/**
 * The words for a request that failed. Any other error is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function wordsFor(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}
