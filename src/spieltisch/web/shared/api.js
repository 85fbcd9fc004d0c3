/** The server's API. Addresses are relative, so the page works under any path. */

import { t } from "./texts.js";

/** @import { Catalogue, GameRecord, Position, Snapshot } from "./types.js" */

const OFFLINE = 0;
const EXPLAINED = [OFFLINE, 403, 404, 409, 422, 503];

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
  }
}

/**
 * @param {string} path
 * @param {{token?: string | null, body?: unknown}} request
 */
async function ask(path, { token, body } = {}) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Refused(OFFLINE);
  });
  if (!response.ok) throw new Refused(response.status, await response.json().catch(() => ({})));
  return response.json();
}

/** @param {string} id */
const tablePath = (id) => `tables/${encodeURIComponent(id)}`;

export const api = {
  /** @type {() => Promise<Catalogue>} */
  catalogue: () => ask("games"),
  /** @type {(plan: import("./my-tables.js").Plan) => Promise<{id: string, tokens: (string | null)[]}>} */
  openTable: (plan) => ask("tables", { body: plan }),
  /** @type {(id: string, token?: string | null) => Promise<Snapshot>} */
  look: (id, token) => ask(tablePath(id), { token }),
  /** @type {(id: string, token: string | null, prompt: string | null, step: string) => Promise<Snapshot>} */
  answer: (id, token, prompt, step) => ask(`${tablePath(id)}/steps`, { token, body: { prompt, step } }),
  /** @type {(id: string) => Promise<GameRecord>} */
  record: (id) => ask(`${tablePath(id)}/record`),
  /** @type {(id: string) => string} */
  recordAddress: (id) => `api/${tablePath(id)}/record`,
  /** @type {(file: Blob) => Promise<GameRecord>} */
  checkRecord: (file) => ask("records", { body: file }),
  /** @type {(record: GameRecord, steps: number, seats: number[]) => Promise<Position>} */
  position: (record, steps, seats) => ask("records/position", { body: { record, steps, seats } }),
};

/**
 * Follows a table until `signal` ends it. After a break it reconnects, and gets the moves that it missed.
 * @param {string} id
 * @param {{token: string | null, since: number | null}} hello
 * @param {{snapshot: (snapshot: Snapshot) => void, broken: (error: Refused) => void}} on
 * @param {AbortSignal} signal
 */
export function follow(id, hello, on, signal, delay = 250) {
  if (signal.aborted) return;
  const socket = new WebSocket(new URL(`api/${tablePath(id)}/live`, document.baseURI).href.replace(/^http/, "ws"));
  const close = () => socket.close();
  let { since } = hello;
  signal.addEventListener("abort", close);
  socket.onopen = () => socket.send(JSON.stringify(hello));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (signal.aborted || !message.view) return;
    [since, delay] = [message.version, 250];
    on.snapshot(message);
  };
  socket.onclose = ({ code }) => {
    signal.removeEventListener("abort", close);
    if (signal.aborted) return;
    const refusal = new Refused(code > 4000 ? code - 4000 : OFFLINE);
    on.broken(refusal);
    if (refusal.status === OFFLINE || refusal.status >= 500) {
      setTimeout(() => follow(id, { ...hello, since }, on, signal, Math.min(2 * delay, 4000)), delay);
    }
  };
}
