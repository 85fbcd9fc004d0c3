/** Finds room for a speech bubble near a face. */

import { range } from "../../lists.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Area extends Size {
  x: number;
  y: number;
}

export interface Place extends Area {
  /** The side of the face that the bubble is on. One that lies apart has no tail. */
  side: "above" | "below" | "left" | "right" | "apart";
  /** How far along its edge the bubble's tail is. */
  tail: number;
  /** The lower, the better the place. */
  cost: number;
}

export interface Surroundings {
  board: Size;
  face: Area;
  /** A bubble touches none of these, and none lies between it and the face. */
  obstacles: Area[];
  /** What it covers as little of as it can. */
  words: Area[];
}

/** Between a bubble and the board's edge. */
const MARGIN = 2;
/** A bubble may back away from its face to leave the seat's name in sight. These are in widths of the face. */
const DISTANCES = [0, 0.2, 0.4, 0.6, 0.7, 0.9, 1.1];
/** Backing away by a pixel is as bad as covering so many square pixels of words. */
const COST_OF_DISTANCE = 8;

/** The free places from which a tail can point at the face. `tail` is its tail's length. */
export function placesNear({ width, height }: Size, tail: number, around: Surroundings): Place[] {
  const { face, board, obstacles, words } = around;
  const middle = { x: face.x + face.width / 2, y: face.y + face.height / 2 };
  // On each side the bubble may slide along, as long as its tail still points at the face.
  const starts = (at: number, length: number, room: number) =>
    [length / 2, length / 3, (2 * length) / 3, 2 * tail, length - 2 * tail].map((offset) =>
      Math.max(MARGIN, Math.min(at - offset, room - length - MARGIN)),
    );
  const places: Place[] = [];
  for (const distance of DISTANCES.map((share) => share * face.width)) {
    const gap = distance + tail;
    const consider = (side: Place["side"], x: number, y: number, tailAt: number, between: Area) => {
      const area = { x, y, width, height };
      if (isInside(area, board) && !covered(area, obstacles) && !covered(between, obstacles))
        places.push({ ...area, side, tail: tailAt, cost: covered(area, words) + COST_OF_DISTANCE * distance });
    };
    const column = (y: number) => ({ x: middle.x - tail, y, width: 2 * tail, height: gap });
    const row = (x: number) => ({ x, y: middle.y - tail, width: gap, height: 2 * tail });
    const [bottom, right] = [face.y + face.height, face.x + face.width];
    for (const x of starts(middle.x, width, board.width)) {
      consider("above", x, face.y - gap - height, middle.x - x, column(face.y - gap));
      consider("below", x, bottom + gap, middle.x - x, column(bottom));
    }
    // From further along a row of seats, a bubble would seem to be the neighbour's.
    if (distance > 0) continue;
    for (const y of starts(middle.y, height, board.height)) {
      consider("right", right + gap, y, middle.y - y, row(right));
      consider("left", face.x - gap - width, y, middle.y - y, row(face.x - gap));
    }
  }
  return places;
}

/** The free places on a grid over the whole board. */
export function placesApart(size: Size, { face, board, obstacles, words }: Surroundings): Place[] {
  const starts = (count: number, length: number, room: number) =>
    range(count).map((index) => MARGIN + (index * (room - length - 2 * MARGIN)) / (count - 1));
  return starts(5, size.width, board.width)
    .flatMap((x) => starts(24, size.height, board.height).map((y) => ({ x, y, ...size })))
    .filter((area) => isInside(area, board) && !covered(area, [face, ...obstacles]))
    .map((area) => {
      const cost = covered(area, words) + COST_OF_DISTANCE * distanceBetween(area, face);
      return { ...area, side: "apart", tail: 0, cost };
    });
}

export function distanceBetween(one: Area, other: Area): number {
  const apart = (start: "x" | "y", length: "width" | "height") =>
    one[start] + one[length] / 2 - other[start] - other[length] / 2;
  return Math.hypot(apart("x", "width"), apart("y", "height"));
}

function isInside({ x, y, width, height }: Area, board: Size): boolean {
  return x >= 0 && y >= 0 && x + width <= board.width && y + height <= board.height;
}

/** How many square pixels of these areas `one` covers. */
function covered(one: Area, areas: Area[]): number {
  return areas.reduce((sum, other) => {
    const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
    const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
    return sum + Math.max(0, width) * Math.max(0, height);
  }, 0);
}
