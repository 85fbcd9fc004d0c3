/** Where things lie. You sit at the bottom, and the others along the top in clockwise order. */

import { type Point, type Size, spread, TOUCH } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import type { HelpView } from "./types.ts";

interface SeatSpots {
  plate: Point;
  width: number;
  cards: Point;
  no: Point;
  speech: Point;
}

export type Layout = ReturnType<typeof layOut>;

/** A card's height over its width. */
export const CARD_SHAPE = 1.4;
export const VALUES = 11;
export const RAISE = 12;
const PLATE_WIDTH = 116;

export function layOut({ width, height, tall }: Size, { options, seat }: HelpView) {
  const middle = width / 2;
  const me = seat ?? 0;
  const handRoom = width - 8 - (tall ? 0 : PLATE_WIDTH + 8);
  const handPitch = Math.min(tall ? Math.min(82, height / 6.2) : height / 5.2, handRoom / options.hand_size);
  const handHeight = (handPitch - 5) * CARD_SHAPE;
  const handMiddle = tall ? middle : Math.max(middle, PLATE_WIDTH + 12 + (handPitch * options.hand_size) / 2);
  const hand = { x: handMiddle, y: height - 8 - handHeight / 2 };
  const handTop = height - 8 - handHeight - RAISE;

  const [top, bottom] = [112, tall ? handTop - 56 : Math.min(handTop, height - 100)];
  const rowPitch = Math.min(
    tall ? Math.min(72, (bottom - top) / 3) : (bottom - top) / 2.5,
    (width - (tall ? 4 : 2 * TOUCH + 10)) / options.row_length,
  );
  const rowY = top + (bottom - top) * (tall ? 0.72 : 0.56);
  const pileWidth = tall ? 46 : Math.min(rowPitch - 12, (width - rowPitch * options.row_length) / 2 - 14);
  const pileAway = tall
    ? 116
    : Math.min((rowPitch * options.row_length) / 2 + pileWidth / 2 + 24, middle - pileWidth / 2 - 6);
  const pileY = tall ? top + (bottom - top) * 0.22 : rowY;

  // A joker's values lie in one line where eleven can be touched, and else in two.
  const perLine = width >= VALUES * (TOUCH + 2) ? VALUES : 6;
  const lines = Math.ceil(VALUES / perLine);
  const valuePitch = Math.min(rowPitch + 12, (width - 6) / perLine, (bottom - top) / lines / CARD_SHAPE);

  const myPlate = tall
    ? { x: middle, y: handTop - 28 }
    : { x: handMiddle - (handPitch * options.hand_size) / 2 - PLATE_WIDTH / 2 - 6, y: height - 31 };
  const mine: SeatSpots = {
    plate: myPlate,
    width: PLATE_WIDTH,
    cards: hand,
    no: tall ? { x: middle - 88, y: myPlate.y } : { x: myPlate.x + 24, y: myPlate.y - 70 },
    speech: tall ? { x: middle + 118, y: myPlate.y } : { x: myPlate.x, y: myPlate.y - 37 },
  };
  const others = options.players - 1;
  const seatPitch = Math.min(190, (width - 4) / others);
  const seats = range(options.players).map((number) => {
    if (number === me) return mine;
    const x = spread((number - me + others) % options.players, others, seatPitch, middle);
    const plateWidth = Math.min(PLATE_WIDTH + 14, seatPitch - 6);
    return {
      plate: { x, y: 30 },
      width: plateWidth,
      cards: { x, y: 73 },
      no: { x: x + plateWidth / 2 - 13, y: 76 },
      speech: { x, y: 105 },
    };
  });

  return {
    me,
    seats,
    handWidth: handPitch - 5,
    rowWidth: rowPitch - 5,
    valueWidth: valuePitch - 5,
    pileWidth,
    pile: { x: middle - pileAway, y: pileY },
    discards: { x: middle + pileAway, y: pileY },
    direction: { x: middle, y: tall ? pileY : rowY - (rowPitch * CARD_SHAPE) / 2 - 20 },
    handedWidth: tall ? 52 : pileWidth,
    /** It takes the place of the direction, or on a low board that of the discards. */
    handed: tall ? { x: middle, y: pileY + 8 } : { x: middle + pileAway - 4, y: pileY },
    rowMiddle: { x: middle, y: rowY },
    handSpot: (slot: number, count: number): Point => ({ x: spread(slot, count, handPitch, hand.x), y: hand.y }),
    rowSpot: (place: number): Point => ({ x: spread(place, options.row_length, rowPitch, middle), y: rowY }),
    valueSpot: (value: number): Point => {
      const line = Math.floor((value - 1) / perLine);
      const count = Math.min(perLine, VALUES - line * perLine);
      return {
        x: spread((value - 1) % perLine, count, valuePitch, middle),
        y: spread(line, lines, valuePitch * CARD_SHAPE, (top + bottom) / 2),
      };
    },
  };
}
