/** Where the face, the name and the evidence lie on a seat's plate, from its middle. */

import { arrowLength } from "./evidence.tsx";

/** Between the tails of two arrows in one row. */
const GAP = 6;

export function plateOf(width: number, height: number) {
  if (width >= 140) return besideTheFace(width, height);
  return width >= 100 && height < 60 ? inTwoRows(width, height) : inThreeRows(width, height);
}

function besideTheFace(width: number, height: number) {
  const size = height - 2;
  const [left, room] = [size + 2 - width / 2, width - size - 7];
  const name = { x: left + room / 2, y: -height * 0.24, room, size: 14 };
  return { face: faceOf(width, height, size, 0), name, ...arrowsIn(left, room, height * 0.2) };
}

/** The face and the name, above the arrows. */
function inTwoRows(width: number, height: number) {
  const size = height - 19;
  const face = faceOf(width, height, size);
  const name = { x: size / 2, y: face.y - 2, room: width - size - 6, size: 13 };
  return { face, name, ...arrowsIn(2 - width / 2, Math.min(width - 4, 103), height / 2 - 11.5) };
}

/** The face and the pull, then the push, then the name. */
function inThreeRows(width: number, height: number) {
  const radius = Math.min((height - 12) / 5.8, (width - 4) / arrowLength(3));
  const size = Math.min(height - 12 - (width > 80 ? 1.5 : 2) * radius, width - 3 - arrowLength(1) * radius);
  const face = faceOf(width, height, size);
  return {
    face,
    name: { x: 0, y: height / 2 - 7, room: width - 6, size: 12.5 },
    radius,
    pulled: { x: width / 2 - 3, y: 1.35 * radius + 3 - height / 2 },
    pushed: { x: width / 2 - 2 - arrowLength(3) * radius, y: height / 2 - 14 - radius },
    slip: { x: size / 2, y: face.y },
  };
}

function faceOf(width: number, height: number, size: number, y = (size - height) / 2 + 0.5) {
  return { x: (size - width) / 2 + 1, y, size };
}

/** Tail to tail. While the players bet, the slip lies there. */
function arrowsIn(left: number, room: number, y: number) {
  const radius = Math.min(9.5, (room - GAP) / (arrowLength(1) + arrowLength(3)));
  const x = left + arrowLength(1) * radius;
  return { radius, pulled: { x, y }, pushed: { x: x + GAP, y }, slip: { x: left + room / 2, y } };
}
