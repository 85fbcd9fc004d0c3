/** Shows a game's moments one by one, at the viewer's pace, and holds still where a round or a race has ended. */

import type { Cancel, Clock } from "../../shared/clock.ts";
import type { GameEvent, View } from "../../shared/wire.ts";

/** What is drawn. What has happened since `before` is news, and is animated, sounded and announced. */
export interface Picture<V extends View = View> {
  view: V;
  before: V | null;
}

export type SoundName =
  | ("card" | "shuffle" | "switch" | "zap" | "no" | "splash" | "call" | "rescue" | "sink")
  | ("dice" | "step" | "pull" | "aboard" | "horn")
  | ("point" | "turn" | "win" | "loss");

/** An event's time on show. Times are in milliseconds at the normal speed. */
export interface Beat {
  rest: number;
  /** Each with its delay. */
  sounds?: [SoundName, number?][];
}

/** What the playback needs to know of a game. */
export interface Pacing<V extends View = View> {
  /** `view` is the one that is drawn with the event. */
  beat(event: V["history"][number], view: V): Beat;
  /** What to hold still, when a part of the game has ended and the view already shows the next. */
  interlude(before: V, after: V): V | null;
}

export interface Scenery {
  game: Pacing;
  clock: Clock;
  /** How long a rest really takes. */
  pace(milliseconds: number): number;
  changed(): void;
}

export interface Playing<Moment> {
  moment: Moment;
  picture: Picture;
  /** Whether the picture is the ending that lies before the moment. */
  isInterlude: boolean;
  /** Whether the picture has had its time. */
  hasRested: boolean;
}

/** How long a table stays as it is first seen, before a bot moves. */
const FIRST_LOOK = 1100;
/** Further behind than this, as after a long sleep, the playback skips to the present. */
const LONGEST_QUEUE = 40;

export function newsIn<V extends View>({ view, before }: Picture<V>): V["history"] {
  return before ? (view.history.slice(before.history.length) as V["history"]) : [];
}

/** Whether `after` is the same seat's view, at the same time or later. */
export function leadsTo(before: View, after: View): boolean {
  return before.seat === after.seat && before.history.length <= after.history.length;
}

export class Playback<Moment extends { view: View }> {
  now: Playing<Moment> | null = null;
  #queue: Moment[] = [];
  #restTimers: Cancel[] = [];
  #isPaused = false;
  #longestRest = Infinity;

  constructor(private readonly scenery: Scenery) {}

  /** Whether the last moment that was added is the one on show. */
  get isCaughtUp(): boolean {
    return this.now !== null && !this.now.isInterlude && this.#queue.length === 0;
  }

  add(moment: Moment): void {
    this.#queue = this.#queue.length < LONGEST_QUEUE ? [...this.#queue, moment] : [moment];
    this.#advance();
  }

  /** Drops all that is shown and queued, for a moment that does not follow from it. */
  startOver(moment: Moment): void {
    this.#queue = [];
    this.#show(moment, { view: moment.view, before: null });
  }

  /** Goes on from an interlude. */
  proceed(): void {
    if (this.now?.isInterlude)
      this.#show(this.now.moment, { view: this.now.moment.view, before: this.now.picture.view });
  }

  /** For someone who has seen enough of the picture. */
  skipRest(): void {
    if (!this.now) return;
    this.#cancelRest();
    this.now = { ...this.now, hasRested: true };
    this.#advance();
  }

  /** Shortens the rests, so that all that is queued has been shown within this time. `Infinity` ends the hurry. */
  hurry(milliseconds: number): void {
    this.#longestRest = milliseconds / (this.#queue.length + 1);
    if (milliseconds < Infinity && this.now && !this.now.hasRested) this.#endRestIn(this.#longestRest);
  }

  /** Keeps later moments waiting while something else is on show. What was news by then is not news afterwards. */
  pause(isPaused: boolean): void {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    if (isPaused) this.forgetNews();
    else this.#advance();
  }

  forgetNews(): void {
    if (this.now) this.now = { ...this.now, picture: { ...this.now.picture, before: null } };
  }

  stop(): void {
    this.#cancelRest();
  }

  #advance(): void {
    const { now } = this;
    const isDue = !now || (now.hasRested && !now.isInterlude && !this.#isPaused);
    const next = isDue && this.#queue.shift();
    if (!next) return;
    const before = now && leadsTo(now.picture.view, next.view) ? now.picture.view : null;
    const ending = before && !next.view.is_over ? this.scenery.game.interlude(before, next.view) : null;
    this.#show(next, { view: ending ?? next.view, before }, ending !== null);
  }

  #show(moment: Moment, picture: Picture, isInterlude = false): void {
    const { game, pace } = this.scenery;
    const rests = (newsIn(picture) as GameEvent[]).map((event) => game.beat(event, picture.view).rest);
    this.#cancelRest();
    this.#endRestIn(Math.min(pace(Math.max(picture.before ? 0 : FIRST_LOOK, ...rests)), this.#longestRest));
    this.now = { moment, picture, isInterlude, hasRested: false };
  }

  /** Unless it ends sooner. */
  #endRestIn(milliseconds: number): void {
    const timer = this.scenery.clock.after(milliseconds, () => {
      this.skipRest();
      this.scenery.changed();
    });
    this.#restTimers.push(timer);
  }

  #cancelRest(): void {
    for (const cancel of this.#restTimers.splice(0)) cancel();
  }
}
