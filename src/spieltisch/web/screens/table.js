/** A live table. The server sends every moment as it happens; they are shown here one by one, at this person's pace. */

import { api, follow } from "../shared/api.js";
import { button, html, sleep } from "../shared/dom.js";
import { myTables, noteAbout, openTable } from "../shared/my-tables.js";
import { paced, settings } from "../shared/settings.js";
import { t } from "../shared/texts.js";
import { Stage } from "../stage/stage.js";
import { wordsFor } from "./trouble.js";

/** @import { Snapshot } from "../shared/types.js" */

/** Further behind than this, as after a sleep, the page skips to the present. */
const LONGEST_QUEUE = 40;

/** @type {import("../shared/types.js").Screen} */
export async function table(root, [id = ""], signal) {
  const { game } = await api.look(id);
  if (signal.aborted) return;
  const mine = myTables().find((known) => known.id === id);
  const live = new LiveTable(id, mine?.tokens ?? [], new Stage(root, game, signal));
  // Bots may have opened the game before the page got here: a first visit starts at the beginning.
  live.sitDown(live.people.length === 1 ? live.people[0] : null, mine && !mine.seen ? 0 : null);
  noteAbout(id, { seen: true });
}

class LiveTable {
  /** @type {Snapshot[]} */
  #queue = [];
  #showing = false;
  #seated = new AbortController();
  /** @type {string | null} */
  #token = null;
  /** @type {Set<string | null>} The prompts whose answers are on their way or stored. */
  #answered = new Set();

  /**
   * @param {string} id
   * @param {(string | null)[]} tokens
   * @param {Stage} stage
   */
  constructor(id, tokens, stage) {
    this.id = id;
    this.tokens = tokens;
    this.stage = stage;
    /** The seats of the people at this device. */
    this.people = tokens.flatMap((token, seat) => (token ? [seat] : []));
    stage.signal.addEventListener("abort", () => this.#standUp());
  }

  /**
   * @param {number | null} seat
   * @param {number | null} since
   */
  sitDown(seat, since) {
    this.#seated = new AbortController();
    this.#token = seat === null ? null : this.tokens[seat];
    const on = {
      snapshot: (/** @type {Snapshot} */ snapshot) => {
        this.stage.notice("");
        this.#queue.push(snapshot);
        this.#showQueue();
      },
      broken: (/** @type {Error} */ error) => this.stage.notice(error.message),
    };
    follow(this.id, { token: this.#token, since }, on, this.#seated.signal);
  }

  #standUp() {
    this.#seated.abort();
    this.#queue = [];
  }

  async #showQueue() {
    if (this.#showing) return;
    this.#showing = true;
    while (this.#queue.length) {
      const snapshot = /** @type {Snapshot} */ (
        this.#queue.splice(0, this.#queue.length > LONGEST_QUEUE ? Infinity : 1).at(-1)
      );
      await this.stage.present(this.#frameOf(snapshot));
      if (!this.#queue.length && !this.stage.signal.aborted) await this.#atThePresent(snapshot);
    }
    this.#showing = false;
  }

  /** @param {Snapshot} snapshot */
  #frameOf(snapshot) {
    const open = !this.#answered.has(snapshot.prompt);
    const send = (/** @type {string} */ step) => this.#send(snapshot, step);
    return {
      view: snapshot.view,
      names: snapshot.seats.map((seat) => seat.name),
      legal: open ? snapshot.legal : [],
      send,
    };
  }

  /** @param {Snapshot} snapshot */
  async #atThePresent(snapshot) {
    const awaited = snapshot.waiting_for.find((seat) => this.people.includes(seat));
    if (snapshot.is_over) {
      noteAbout(this.id, { over: true });
      await this.stage.rest();
      this.stage.result(this.#onward(snapshot));
    } else if (snapshot.prompt === null && awaited !== undefined) {
      this.#standUp();
      await this.stage.rest();
      await this.stage.curtain(snapshot.seats[awaited].name);
      if (!this.stage.signal.aborted) this.sitDown(awaited, null);
    } else if (snapshot.legal.length === 1) {
      this.#playIfWished(snapshot);
    }
  }

  /**
   * The pause is like a person's and ignores the speed setting: an instant answer would betray a lack of choice.
   * @param {Snapshot} snapshot
   */
  async #playIfWished(snapshot) {
    await sleep(Math.max(paced(900), 900) + 900 * Math.random());
    if (settings.playForced && !this.#seated.signal.aborted) this.#send(snapshot, snapshot.legal[0]);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {string} step
   */
  async #send({ prompt }, step) {
    if (this.#answered.has(prompt)) return;
    this.#answered.add(prompt);
    try {
      await api.answer(this.id, this.#token, prompt, step);
    } catch (error) {
      this.#answered.delete(prompt);
      this.stage.hint(wordsFor(error));
    }
  }

  /** @param {Snapshot} snapshot */
  #onward({ game, view, seats }) {
    const plan = { game, options: view.options, seats: seats.map(({ name, bot }) => (bot ? { bot } : { name })) };
    const press = () => openTable(plan).catch((error) => this.stage.hint(wordsFor(error)));
    return [
      ...(this.people.length ? [button({ key: "again", label: t("result.again"), press, primary: true })] : []),
      html("a", { class: "button", href: `#/replay/${this.id}` }, t("replay")),
      html("a", { class: "button", href: api.recordAddress(this.id), download: true }, t("result.download")),
    ];
  }
}
