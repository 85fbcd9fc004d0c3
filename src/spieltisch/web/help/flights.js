/** Cards on their way to somewhere they are not seen: the discards, the pile or another's hand. */

import { GLIDE } from "../stage/motion.js";
import { back, face } from "./art.js";
import { originOf } from "./row.js";

/** @import { GameEvent } from "../shared/types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { HelpScene } from "./types.js" */

/** A drawn card waits for the played one to land. */
export const DRAW_DELAY = 420;
export const DEAL_DELAY = 45;

/**
 * How long it takes until discarded cards have landed.
 * @param {GameEvent[]} events
 */
export function flightTime(events) {
  return GLIDE * (events.some(({ type }) => type === "zap" || type === "full_row") ? 3 : 1);
}

/**
 * @param {HelpScene} scene
 * @param {Layout} layout
 */
export function drawFlights(scene, layout) {
  const { view, before, events, motion } = scene;
  const { seats, pile, discards, rowSpot, rowMiddle, rowWidth } = layout;
  const oldRow = before?.row ?? [];
  const small = layout.pileWidth * 0.75;
  const played = (/** @type {GameEvent} */ { type, seat }) =>
    motion.fly([originOf(scene, layout, seat), rowMiddle, rowMiddle, discards], face(type, rowWidth));
  /** @type {(row: typeof oldRow, from?: GameEvent) => SVGElement[]} */
  const sweep = (row, laid) =>
    row.flatMap(({ card, value }, place) => {
      if (view.row.some((left) => left.value === value)) return [];
      const start =
        laid?.value === value
          ? originOf(scene, layout, laid.seat)
          : (motion.lastPlaceOf(`row-${value}`) ?? rowSpot(place));
      return motion.fly([start, rowSpot(place), rowSpot(place), discards], face(card, rowWidth, value));
    });

  return events.flatMap((event, index) => {
    const unseenHand = event.seat !== view.seat;
    switch (event.type) {
      case "full_row": {
        const laid = events[index - 1];
        return sweep(
          [...oldRow, { card: laid.card, value: laid.value }].sort((a, b) => a.value - b.value),
          laid,
        );
      }
      case "zap":
        return [...sweep(oldRow), played(event)];
      case "switch": {
        const place = rowSpot(oldRow.findIndex(({ value }) => value === event.taken_value));
        const taken = unseenHand
          ? [motion.fly([place, place, seats[event.seat].cards], face(event.taken, rowWidth))]
          : [];
        return [...taken, motion.fly([originOf(scene, layout, event.seat), discards], face("switch", small))];
      }
      case "pass":
        return motion.fly([seats[event.seat].no, discards], face("no", small));
      case "give":
        return event.helper === view.seat
          ? []
          : motion.fly([originOf(scene, layout, event.seat), seats[event.helper].cards], back(small));
      case "reshuffle":
        return motion.fly([discards, pile], back(layout.pileWidth));
      case "draw":
      case "deal":
        return unseenHand
          ? motion.fly(
              [pile, seats[event.seat].cards],
              back(small),
              event.type === "draw" ? DRAW_DELAY : index * DEAL_DELAY,
            )
          : [];
      default:
        return [];
    }
  });
}
