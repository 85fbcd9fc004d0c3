/** Where things lie. You stand on the deck at the bottom, and the others sit on posts along the top, in clockwise order. */

import { type Point, type Size, spread, TOUCH } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import { CARD_SHAPE, VALUES } from "./cards.ts";
import type { HelpOptions } from "./types.ts";

/** The middle of a card, with its width and its tilt in degrees. */
export interface Spot extends Point {
  width: number;
  turn?: number;
}

/** A seat is drawn around its portrait, and then scaled. */
export interface SeatSpot extends Point {
  scale: number;
  /** These three are in the seat's own units. */
  plate: Point;
  plateWidth: number;
  note: Point;
  /** How many cards of an open hand lie side by side under the plate. */
  openPerLine: number;
}

/** What the layout depends on, besides the board's size. */
interface Setting {
  options: HelpOptions;
  /** The seat on the deck. An onlooker has none. */
  me: number | null;
  hasOpenHands: boolean;
  isHandOnly: boolean;
}

export type Layout = ReturnType<typeof layOut>;

export const FACE = 56;
export const OPEN_CARD = { width: 21, line: 26 };
const SEAT_HEIGHT = 122;
const MARGIN = 7;
const GAP = 5;
/** The part of a card that shows its number, and that the next card must leave free. */
const STRIP = 0.53;

export function layOut(size: Size, setting: Setting) {
  const { posts, rowTop } = postsOf(size, setting);
  const deck = setting.isHandOnly ? largeHand(size, setting) : deckOf(size, setting);
  const seats = posts.map((post, seat) => (seat === setting.me && deck.mine) || post);
  const row = rowOf(size, setting, [setting.isHandOnly ? 14 : rowTop, deck.top], deck.handWidth);
  const highWater = setting.isHandOnly ? 40 : posts[0].scale * 116;
  return { ...setting, size, seats, highWater, ...deck, ...row };
}

function postsOf({ width, height, tall }: Size, { options, me, hasOpenHands, isHandOnly }: Setting) {
  const count = isHandOnly ? 1 : options.players - (me === null ? 0 : 1);
  const pitch = Math.min(210, (width - 4) / count);
  const roomy = height / (tall ? 510 : me === null ? 320 : 430);
  const scale = Math.max(1, Math.min(1.45, pitch / 103, roomy));
  const plateWidth = Math.min(98, pitch / scale - GAP);
  const openLines = Math.ceil(options.hand_size / Math.floor((pitch / scale - 2) / OPEN_CARD.width));
  const openPerLine = Math.ceil(options.hand_size / openLines);
  const openHeight = hasOpenHands ? openLines * OPEN_CARD.line : 0;
  const posts = range(options.players).map((seat): SeatSpot => {
    const place = isHandOnly ? 0 : me === null ? seat : (seat - me + count) % options.players;
    const [plate, note] = [46, 74 + openHeight].map((y) => ({ x: 0, y }));
    return { x: spread(place, count, pitch, width / 2), y: 37 * scale, scale, plate, plateWidth, note, openPerLine };
  });
  return { posts, rowTop: (SEAT_HEIGHT + openHeight) * scale };
}

/** Your seat, your hand and the piles. Upright, the seat and the piles stand in a line above the hand. */
function deckOf({ width, height, tall }: Size, { options, me }: Setting) {
  const middle = width / 2;
  const room = tall ? width - 2 * MARGIN : Math.max(width - 210, options.hand_size * (TOUCH + 2));
  const pitch = Math.min(tall ? Math.min(82, height / 6.5) : height / 5.8, room / options.hand_size);
  const handWidth = pitch - GAP;
  const handHeight = me === null ? 0 : handWidth * CARD_SHAPE;
  const handY = height - 10 - handHeight / 2;
  const handTop = handY - handHeight / 2;
  const halfHand = me === null ? 0 : (pitch * options.hand_size) / 2;
  const handX = tall ? middle : Math.max(middle, 110 + halfHand);
  const beside = width - handX - halfHand;
  const pileWidth = me === null ? Math.min(54, height / 9) : tall ? 38 : Math.min(50, beside / 2 - 7);
  const pileY = me === null ? height - 10 - pileWidth * 0.7 : tall ? handTop - 42 : handY + 4;
  const [pilesX, apart] =
    tall || me === null ? [middle, middle - pileWidth / 2 - 12] : [width - beside / 2, pileWidth / 2 + 3];
  const [pileX, discardsX] = [pilesX - apart, pilesX + apart];
  const seat = { scale: 1, plateWidth: 98, openPerLine: 0 };
  const mine: SeatSpot = tall
    ? { ...seat, x: middle - 52, y: handTop - 42, plate: { x: 88, y: 8 }, note: { x: 88, y: -22 } }
    : {
        ...seat,
        x: Math.max(58, (handX - halfHand) / 2),
        y: height - 70,
        plate: { x: 0, y: 46 },
        note: { x: 0, y: -42 },
      };
  return {
    mine: mine as SeatSpot | null,
    /** The deck's upper edge, which is where the sea starts. */
    shore: me === null ? height - 26 : tall ? handTop - 20 : handTop + handHeight * 0.3,
    /** Nothing of the deck reaches above this. */
    top: me === null ? pileY - pileWidth * 0.7 + (tall ? -8 : 10) : handTop - (tall ? 72 : 10),
    handWidth,
    pile: { x: pileX, y: pileY, width: pileWidth } as Spot,
    discards: { x: discardsX, y: pileY, width: pileWidth } as Spot,
    /** It takes the place of the discards. */
    handed: { x: Math.min(discardsX, width - 38), y: pileY - 10, width: 50, turn: -8 } as Spot,
    handSpot(slot: number, count: number): Spot {
      const fromMiddle = spread(slot, count, 2 / options.hand_size, 0);
      const y = handY - 3 + fromMiddle ** 2 * 7;
      return { x: spread(slot, count, pitch, handX), y, width: handWidth, turn: fromMiddle * 4.5 };
    },
  };
}

/** A television shows the table, so the hand gets all of the board but a strip at the top. */
function largeHand({ width, height, tall }: Size, { options }: Setting): ReturnType<typeof deckOf> {
  const top = tall ? Math.min(180, height * 0.33) : 146;
  const pitchFor = (lines: number) =>
    Math.min((width - 2 * MARGIN) / Math.ceil(options.hand_size / lines), (height - top - 24) / lines / CARD_SHAPE);
  const lines = pitchFor(2) > pitchFor(1) ? 2 : 1;
  const [pitch, perLine] = [pitchFor(lines), Math.ceil(options.hand_size / lines)];
  const handSpot = (slot: number, count: number): Spot => ({
    ...inLines(slot, count, Math.max(perLine, Math.ceil(count / lines)), pitch, {
      x: width / 2,
      y: (top + height) / 2 + 4,
    }),
    width: pitch - 2 * GAP,
  });
  const offBoard = { x: width / 2, y: -60, width: 60 };
  const handed = handSpot(options.hand_size - 1, options.hand_size);
  return { mine: null, shore: top, top, handWidth: pitch, pile: offBoard, discards: offBoard, handed, handSpot };
}

/** The row's cards are larger than the hand's. Where they do not fit side by side, they overlap. */
function rowOf({ width, height, tall }: Size, { options, me }: Setting, [top, bottom]: number[], handWidth: number) {
  const [middle, room, places] = [width / 2, width - 2 * MARGIN, options.row_length];
  const beam = !tall && me === null && height > 400 ? 26 : 20;
  const sideBySide = (room + GAP) / places - GAP;
  const widest = sideBySide >= handWidth * 1.2 ? sideBySide : room / (1 + (places - 1) * STRIP);
  const rowWidth = Math.min(128, widest, (bottom - top - beam - 4) / CARD_SHAPE);
  const pitch = Math.min(rowWidth + GAP, (room - rowWidth) / (places - 1));
  const y = (top + bottom - beam) / 2;
  const jetty = y + (rowWidth * CARD_SHAPE) / 2;

  // A joker's values lie in one line where eleven can be touched, and else in two.
  const perLine = width >= VALUES * (TOUCH + 2) ? VALUES : 6;
  const valuePitch = Math.min(room / perLine, (bottom - top) / Math.ceil(VALUES / perLine) / CARD_SHAPE);
  return {
    /** The beam that the row stands on. */
    jetty: { top: jetty, height: beam },
    rowPitch: pitch,
    rowMiddle: { x: middle, y, width: rowWidth } as Spot,
    rowSpot: (place: number): Spot => ({ x: spread(place, places, pitch, middle), y, width: rowWidth }),
    /** For a Switch, the cards move apart, so that each can be touched. */
    tradeSpot(place: number, count: number): Spot {
      const apart = Math.min(rowWidth + GAP, room / count);
      const x = spread(place, pitch > rowWidth ? places : count, apart, middle);
      return { x, y: jetty - ((apart - GAP) * CARD_SHAPE) / 2, width: apart - GAP };
    },
    valueSpot: (value: number): Spot => ({
      ...inLines(value - 1, VALUES, perLine, valuePitch, { x: middle, y: (top + bottom) / 2 }),
      width: valuePitch - GAP,
    }),
  };
}

/** The place of one of `count` cards that lie in centred lines. */
function inLines(index: number, count: number, perLine: number, pitch: number, middle: Point): Point {
  const line = Math.floor(index / perLine);
  return {
    x: spread(index % perLine, Math.min(perLine, count - line * perLine), pitch, middle.x),
    y: spread(line, Math.ceil(count / perLine), pitch * CARD_SHAPE, middle.y),
  };
}

/** Where a seat holds its cards. */
export function heldSpot({ x, y, scale }: SeatSpot): Spot {
  return { x: x + 24 * scale, y, width: 22 * scale, turn: 20 };
}

/** Where a seat's No! lies. */
export function noSpot({ x, y, scale, plateWidth }: SeatSpot): Spot {
  return { x: x - Math.min(35, plateWidth / 2 - 11) * scale, y: y + 2 * scale, width: 30 * scale, turn: -10 };
}

/** Where a caller is shown large, and how large. Someone who must answer the call needs to see the row. */
export function closeUp({ seats, rowMiddle, size, me }: Layout, caller: number, helper: number | null) {
  if (helper !== me) return { x: rowMiddle.x, y: rowMiddle.y - 8, scale: 1 };
  const { x, scale } = seats[caller];
  return { x: Math.max(84 * scale, Math.min(size.width - 84 * scale, x)), y: 66 * scale, scale: 0.52 * scale };
}
