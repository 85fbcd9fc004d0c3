/** Who is looking at a live table, and so what it may show: one person, or several who pass the device around. */

import { api, isRefusal, NOT_NOW, wordsFor } from "../shared/api.js";
import { sleep } from "../shared/dom.js";
import { onSettingChanged, paced, settings } from "../shared/settings.js";
import { t } from "../shared/texts.js";

/** @import { Snapshot } from "../shared/types.js" */
/** @import { Frame, Stage } from "../stage/stage.js" */

const LOOK_AT_OWN_MOVE = 1600;

/**
 * The first of this device's people for whom the table waits.
 * @param {Snapshot} snapshot
 * @param {(string | null)[]} tokens
 */
export function awaitedHere({ waiting_for, seats }, tokens) {
  return waiting_for.find((seat) => tokens[seat] && !seats[seat].stand_in);
}

class Device {
  /** @type {Set<string | null>} The prompts whose answers are on their way or stored. */
  answered = new Set();
  /** Called when the table changes, before that is shown. */
  onNews = () => {};
  showAgain = () => {};
  /** Whether the table has been drawn without its choice, because an answer was on its way. */
  #withheld = false;

  /**
   * @param {string} id
   * @param {(string | null)[]} tokens
   * @param {Stage} stage
   */
  constructor(id, tokens, stage) {
    this.id = id;
    this.tokens = tokens;
    this.stage = stage;
  }

  /**
   * @param {Snapshot} snapshot
   * @returns {Frame}
   */
  frameOf({ view, seats }) {
    return { view, names: seats.map((seat) => seat.name) };
  }

  /**
   * The part of a frame that answers a seat's prompt.
   * @param {Snapshot} own
   * @param {(after: Snapshot | null) => void} [done] Gets nothing if the prompt was answered elsewhere.
   */
  choiceIn({ view, prompt, legal, hints }, done) {
    this.#withheld = this.answered.has(prompt);
    if (view.seat === null || this.#withheld) return {};
    const token = this.tokens[view.seat];
    /** @param {string} step */
    const send = async (step) => {
      if (this.answered.has(prompt) || this.stage.signal.aborted) return;
      this.answered.add(prompt);
      try {
        const after = await api.answer(this.id, token, prompt, step, done ? "all" : "none");
        done?.(after);
      } catch (error) {
        this.answered.delete(prompt);
        if (this.#withheld) this.showAgain();
        if (isRefusal(error, NOT_NOW)) return done?.(null);
        this.stage.hint(wordsFor(error));
      }
    };
    const advise = () => api.hint(this.id, token).catch((error) => void this.stage.hint(wordsFor(error)));
    return { choice: `${this.id} ${prompt}`, legal, send, ...(hints && legal.length > 1 && { advise }) };
  }

  /**
   * If the setting asks for it, sends a step that has no alternative. The pause is like a person's, even at a high
   * speed: an instant answer would betray the lack of choice.
   * @param {Frame} frame
   */
  playIfForced({ legal, send }) {
    const play = async () => {
      if (legal?.length !== 1 || !settings.playForced) return;
      await sleep(Math.max(paced(900), 900) + 900 * Math.random());
      if (settings.playForced) send?.(legal[0]);
    };
    onSettingChanged("playForced", play);
    play();
  }
}

/** One person, or a spectator: the page follows that seat's view. */
export class OwnDevice extends Device {
  get token() {
    return this.tokens.find(Boolean) ?? null;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} isLatest
   */
  async show(snapshot, isLatest) {
    const frame = { ...this.frameOf(snapshot), ...(isLatest && this.choiceIn(snapshot)) };
    await this.stage.present(frame);
    this.playIfForced(frame);
  }
}

/** Several people: the page follows the spectator's view, and fetches a seat's own only for its turn. */
export class SharedDevice extends Device {
  token = null;

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} isLatest
   */
  async show(snapshot, isLatest) {
    const open = this.frameOf(snapshot);
    const seat = isLatest ? awaitedHere(snapshot, this.tokens) : undefined;
    if (seat === undefined) return this.stage.present(open);
    if (!this.stage.game.choosesInSecret(snapshot.view)) return this.#turnInTheOpen(seat, open);
    await this.stage.present(open);
    await this.stage.rest();
    await this.stage.curtain(open.names[seat]);
    await this.#turnInSecret(seat, open);
  }

  /**
   * Everyone may watch. The player can ask for a look at their own secret.
   * @param {number} seat
   * @param {Frame} open
   */
  async #turnInTheOpen(seat, open) {
    const own = await this.#look(seat);
    const choice = { ...this.choiceIn(own), addressee: open.names[seat] };
    /** @type {(peeking: boolean) => Frame} */
    const frame = (peeking) => {
      const label = t(`${this.stage.name}.secret.${peeking ? "hide" : "show"}`);
      const actions = [{ key: "peek", label, press: () => this.stage.show(frame(!peeking)) }];
      return { ...(peeking ? this.frameOf(own) : open), ...choice, actions };
    };
    await this.stage.present(frame(false));
    this.playIfForced(frame(false));
  }

  /**
   * @param {number} seat
   * @param {Frame} open
   */
  async #turnInSecret(seat, open) {
    const own = await this.#look(seat);
    /** @type {Snapshot | null} */
    const after = await new Promise((done) => {
      const frame = { ...this.frameOf(own), ...this.choiceIn(own, done), addressee: open.names[seat] };
      this.stage.show(frame);
      this.playIfForced(frame);
      if (!frame.legal?.length) done(null);
      // Another tab, or a bot that stands in, may answer first.
      this.onNews = async () => {
        if (this.answered.has(own.prompt)) return;
        const { prompt } = await this.#look(seat);
        if (prompt !== own.prompt && !this.answered.has(own.prompt)) done(null);
      };
      this.onNews();
    });
    this.onNews = () => {};
    // The end of a round is for all to see, and the view after it holds a new secret.
    if (!after || after.is_over || this.stage.interludeBefore(this.frameOf(after))) return this.stage.show(open);
    this.stage.show(this.frameOf(after));
    await sleep(paced(LOOK_AT_OWN_MOVE));
  }

  /**
   * Asks until the server answers.
   * @param {number} seat
   * @returns {Promise<Snapshot>}
   */
  async #look(seat) {
    try {
      return await api.look(this.id, this.tokens[seat]);
    } catch (error) {
      this.stage.hint(wordsFor(error));
      await sleep(1000);
      return this.stage.signal.aborted ? new Promise(() => {}) : this.#look(seat);
    }
  }
}
