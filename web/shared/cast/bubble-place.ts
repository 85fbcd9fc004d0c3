/** Finds room for a speech bubble beside a face. */

interface Size {
  width: number;
  height: number;
}

export interface Area extends Size {
  x: number;
  y: number;
}

export interface Place extends Area {
  /** The side of the face that the bubble is on. */
  side: "above" | "below" | "left" | "right";
  /** How far along its edge the bubble's tail is. */
  tail: number;
}

export interface Surroundings {
  board: Size;
  face: Area;
  /** What a bubble may not touch. */
  obstacles: Area[];
  /** What it covers as little of as it can. */
  words: Area[];
}

/** Between a bubble and the board's edge. */
const MARGIN = 2;

/** `tail` is the tail's length. Where no place is free, the bot keeps its remark to itself. */
export function placeBubble(bubble: Size, tail: number, around: Surroundings): Place | undefined {
  const covered = (place: Area, areas: Area[]) => areas.reduce((sum, area) => sum + overlap(place, area), 0);
  return placesBeside(bubble, tail, around)
    .filter((place) => isInside(place, around.board) && covered(place, around.obstacles) === 0)
    .sort((one, other) => covered(one, around.words) - covered(other, around.words))[0];
}

/** On each side the bubble may slide along, as long as its tail still points at the face. */
function placesBeside({ width, height }: Size, tail: number, { face, board }: Surroundings): Place[] {
  const middle = { x: face.x + face.width / 2, y: face.y + face.height / 2 };
  const starts = (at: number, length: number, room: number) =>
    [length / 2, 2 * tail, length - 2 * tail, length / 3, (2 * length) / 3].map((offset) =>
      Math.max(MARGIN, Math.min(at - offset, room - length - MARGIN)),
    );
  const place = (side: Place["side"], x: number, y: number, tailAt: number) => ({
    side,
    x,
    y,
    width,
    height,
    tail: tailAt,
  });
  return [
    ...starts(middle.x, width, board.width).flatMap((x) => [
      place("above", x, face.y - tail - height, middle.x - x),
      place("below", x, face.y + face.height + tail, middle.x - x),
    ]),
    ...starts(middle.y, height, board.height).flatMap((y) => [
      place("right", face.x + face.width + tail, y, middle.y - y),
      place("left", face.x - tail - width, y, middle.y - y),
    ]),
  ];
}

function isInside({ x, y, width, height }: Area, board: Size): boolean {
  return x >= 0 && y >= 0 && x + width <= board.width && y + height <= board.height;
}

function overlap(one: Area, other: Area): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}
