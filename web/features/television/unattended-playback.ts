/**
 * Plays a table's snapshots for people who only watch, and never waits for a touch. It knows no browser.
 *
 * Everybody sets their own speed, so a player may move while the television still shows earlier moves. A person who has
 * moved has seen all that came before, so from then on those moves get only a glimpse each.
 */

import type { Cancel } from "../../shared/clock.ts";
import type { Snapshot } from "../../shared/wire.ts";
import { Playback, type Playing, type Scenery } from "../../table/model/playback.ts";

/** How long the words at the end of a round or a race stay, once its show is over. */
export const READING_TIME = 6000;
/** The same, if somebody is already playing on. */
export const SHORT_READING_TIME = 2000;
export const GLIMPSE = 250;

/** A high speed does not make anybody read faster. */
export function readingTime(pace: Scenery["pace"]): number {
  return Math.max(READING_TIME, pace(READING_TIME));
}

export class UnattendedPlayback {
  /** The last that the socket has brought, even while the board still shows an earlier one. */
  latest: Snapshot | null = null;
  #playback: Playback<Snapshot>;
  /** The latest version that a player is known to have seen. */
  #seenByAPlayer = -1;
  /** What the running timers were set for. */
  #timed: { playing: Playing<Snapshot> | null; isBehind: boolean } = { playing: null, isBehind: false };
  #timers: Cancel[] = [];

  constructor(private readonly scenery: Scenery) {
    this.#playback = new Playback({ ...scenery, changed: () => this.#settle() });
  }

  get now(): Playing<Snapshot> | null {
    return this.#playback.now;
  }

  receive(snapshot: Snapshot): void {
    const previous = this.latest;
    if (snapshot.version === previous?.version) return;
    this.latest = snapshot;
    // The server has gone back to a backup, or a move has been taken back.
    if (previous && (snapshot.version < previous.version || previous.version < (snapshot.cut?.version ?? -1))) {
      this.#seenByAPlayer = -1;
      this.#playback.startOver(snapshot);
    } else {
      if (previous && hasAPersonMoved(previous, snapshot)) this.#seenByAPlayer = previous.version;
      this.#playback.add(snapshot);
    }
    this.#settle();
  }

  stop(): void {
    this.#cancelTimers();
    this.#playback.stop();
  }

  #settle(): void {
    const playing = this.now;
    const isBehind = playing !== null && playing.moment.version <= this.#seenByAPlayer;
    const isNew = playing !== this.#timed.playing;
    if (isNew) this.#cancelTimers();
    if (playing && (isNew || isBehind !== this.#timed.isBehind)) this.#setTimer(playing, isBehind);
    this.#timed = { playing, isBehind };
    this.scenery.changed();
  }

  /** The show at the end of a round is what the sofa is there for, so it is never cut short. */
  #setTimer({ isInterlude, hasRested }: Playing<Snapshot>, isBehind: boolean): void {
    if (isInterlude && hasRested)
      this.#after(isBehind ? SHORT_READING_TIME : readingTime(this.scenery.pace), () => this.#playback.proceed());
    else if (isBehind && !isInterlude && !hasRested) this.#after(GLIMPSE, () => this.#playback.skipRest());
  }

  #after(milliseconds: number, act: () => void): void {
    const timer = this.scenery.clock.after(milliseconds, () => {
      act();
      this.#settle();
    });
    this.#timers.push(timer);
  }

  #cancelTimers(): void {
    for (const cancel of this.#timers.splice(0)) cancel();
  }
}

/** Where people and bots choose at once, a person has moved only if they are no longer awaited. */
function hasAPersonMoved(before: Snapshot, after: Snapshot): boolean {
  const people = before.waiting_for.filter((seat) => !before.seats[seat].bot && !before.seats[seat].stand_in);
  const hasGameMoved = after.view.history.length > before.view.history.length;
  const wereOnlyPeopleAwaited = people.length > 0 && people.length === before.waiting_for.length;
  return (wereOnlyPeopleAwaited && hasGameMoved) || people.some((seat) => !after.waiting_for.includes(seat));
}
