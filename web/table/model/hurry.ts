/** Someone has touched the board to hurry the bots: each of their moves gets only a short look. */

import type { Cancel, Clock } from "../../shared/clock.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Playback } from "./playback.ts";

/** How long a move stays on show in a hurry, in milliseconds. */
export const HURRIED_REST = 120;

export class Hurry {
  #isOn = false;
  /** The moment whose rest is being cut short. */
  #shortened: { moment: Snapshot; cancel: Cancel } | null = null;

  constructor(
    private readonly playback: Playback<Snapshot>,
    private readonly clock: Clock,
    private readonly changed: () => void,
  ) {}

  /** On the show that closes a round or the game, this only ends that show. */
  start(): void {
    this.#isOn = !this.#hasArrived();
    this.playback.skipRest();
  }

  /** To be called whenever the playback may have gone on. */
  follow(): void {
    const { now } = this.playback;
    if (this.#hasArrived()) this.stop();
    if (!this.#isOn || !now || now.hasRested || now.moment === this.#shortened?.moment) return;
    this.#shortened?.cancel();
    const cancel = this.clock.after(HURRIED_REST, () => {
      this.playback.skipRest();
      this.changed();
    });
    this.#shortened = { moment: now.moment, cancel };
  }

  stop(): void {
    this.#isOn = false;
    this.#shortened?.cancel();
    this.#shortened = null;
  }

  /** Whether a round or the game has ended, or the table on show waits for a person. */
  #hasArrived(): boolean {
    const { now, isCaughtUp } = this.playback;
    if (!now || now.isInterlude || now.moment.is_over) return true;
    const { waiting_for, seats } = now.moment;
    return isCaughtUp && waiting_for.some((seat) => !seats[seat].bot && !seats[seat].stand_in);
  }
}
