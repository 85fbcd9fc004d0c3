/** Follows a table over its socket, whatever the network or a sleeping phone does to it. */

import { OFFLINE, Refused, tableAddress } from "./api.js";

/** @import { Company, GameEvent, Snapshot } from "./types.js" */

const CLOSE_CODES = 4000;
const [FIRST_RETRY, LAST_RETRY] = [250, 4000];
/** The server gives a sign of life every ten seconds. */
const LONGEST_SILENCE = 25_000;

/**
 * Until `signal` ends it. After a break it reconnects, and gets the moves that it missed.
 * @param {string} id
 * @param {{token: string | null, also?: string[], since: number | null}} hello
 * @param {{snapshot: (snapshot: Snapshot) => void, company: (company: Company) => void, broken: (error: Refused) => void}} on
 * @param {AbortSignal} signal
 */
export function follow(id, hello, on, signal) {
  let { since } = hello;
  let retry = FIRST_RETRY;
  let timer = 0;
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {GameEvent[]} */
  let history = [];

  function hangUp() {
    clearTimeout(timer);
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
  }

  function connect() {
    hangUp();
    if (signal.aborted) return;
    socket = new WebSocket(new URL(`${tableAddress(id)}/live`, document.baseURI).href.replace(/^http/, "ws"));
    socket.onopen = () => socket?.send(JSON.stringify({ ...hello, since, history: "new", company: true }));
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = ({ code }) => fail(code > CLOSE_CODES ? code - CLOSE_CODES : OFFLINE);
    expectLife();
  }

  function expectLife() {
    clearTimeout(timer);
    timer = setTimeout(() => fail(OFFLINE), LONGEST_SILENCE);
  }

  /** @param {Snapshot | Company | {detail: string}} message */
  function hear(message) {
    expectLife();
    if ("present" in message) on.company(message);
    if (!("view" in message)) return;
    history = message.view.history = [...history.slice(0, message.history_from), ...message.view.history];
    [since, retry] = [message.version, FIRST_RETRY];
    on.snapshot(message);
  }

  /** @param {number} status */
  function fail(status) {
    hangUp();
    const refusal = new Refused(status);
    // At random, so that a restarted server does not get everyone at once.
    if (refusal.isPassing) timer = setTimeout(connect, retry * (0.5 + Math.random()));
    retry = Math.min(2 * retry, LAST_RETRY);
    on.broken(refusal);
  }

  // A socket that died while the phone slept can look open for minutes.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", () => fail(OFFLINE), { signal });
  signal.addEventListener("abort", hangUp);
  connect();
}
