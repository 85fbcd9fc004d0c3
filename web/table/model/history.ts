/** Finding steps among a view's events. */

import { lastIndexWhere } from "../../shared/lists.ts";
import type { GameEvent, View } from "../../shared/wire.ts";

export interface Authorship<V extends View = View> {
  /** Of an event that was a step. */
  isChance(event: V["history"][number]): boolean;
}

/** Where in the history the step after so many begins, or its end. */
export function placeAfter({ history }: View, steps: number): number {
  let left = steps;
  const place = history.findIndex((event) => "step" in event && left-- === 0);
  return place < 0 ? history.length : place;
}

/** For each event, the seat that chose it, if one did. */
export function choosers(game: Authorship, { history }: View): (number | null)[] {
  return (history as GameEvent[]).map((event) => ("step" in event && !game.isChance(event) ? event.seat : null));
}

/** The place of the latest step that one of these seats chose, or -1. */
export function latestChoice(game: Authorship, view: View, seats: number[]): number {
  return lastIndexWhere(choosers(game, view), (seat) => seat !== null && seats.includes(seat));
}
