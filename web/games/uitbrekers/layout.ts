/** Where things lie. The race runs away from the prison: downward on a tall board and rightward on a wide one. */

import { type Point, type Size, spread } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import { BOAT_WIDTHS, berthIn } from "./art/boats.tsx";
import { type Area, clamp } from "./art/shapes.ts";
import { BOAT_OF_BERTH } from "./pieces.ts";
import { POINTS_PER_FIELD, winding } from "./winding.ts";

export type Layout = ReturnType<typeof layOut>;
export type Fleet = ReturnType<typeof fleetAt>;

const FLEET_WIDTH = BOAT_WIDTHS.reduce((sum, width) => sum + width);
/** Between the middle of the road and the edge of its room. */
const VERGE = 26;

/** From 0 on the smallest board to 1 on one that has height to spare. */
export function spareOf({ height, tall }: Size): number {
  return clamp(0, tall ? (height - 460) / 170 : (height - 352) / 110, 1);
}

export function seatsHeightOf(size: Size): number {
  return size.tall ? 59 + spareOf(size) * 14 : 54 + spareOf(size) * 5;
}

export function layOut(size: Size, pathLength: number) {
  const trayTop = size.height - 54 - spareOf(size) * 8;
  const { lanes, ...parts } = (size.tall ? tallParts : wideParts)(size, trayTop);
  const { road, radius } = winding(pathLength, lanes, size.tall);
  const fields = range(pathLength).map((field) => road[field * POINTS_PER_FIELD]);
  const way = [parts.hole, ...fields];
  return {
    ...size,
    ...parts,
    road,
    fields,
    radius,
    /** The fields that a move passes. To or from the prison, which is field 0, it leads through the hole. */
    between: (from: number, to: number) =>
      onward(way.slice(Math.min(from, to) && Math.min(from, to) + 1, Math.max(from, to)), from < to),
    /** The road from one field to another. */
    stretch: (from: number, to: number) => {
      const [low, high] = [Math.min(from, to), Math.max(from, to)];
      const points = road.slice(Math.max(0, low - 1) * POINTS_PER_FIELD, (high - 1) * POINTS_PER_FIELD + 1);
      return onward(low ? points : [parts.hole, ...points], from < to);
    },
  };
}

function onward(points: Point[], isForward: boolean): Point[] {
  return isForward ? points : points.reverse();
}

/** The prison's wall spans the top. Below the path come the boats, the bet and the dice. */
function tallParts(size: Size, trayTop: number) {
  const [{ width, height }, spare] = [size, spareOf(size)];
  const wall = { left: -8, top: seatsHeightOf(size) + 3 + spare * 31, width: width + 16, height: 50 };
  const foot = wall.top + wall.height;
  const ticket = { left: 3, top: trayTop - 37 - spare * 10, width: width - 6, height: 34 + spare * 9 };
  const shore = ticket.top - 56 - spare * 24;
  const slots = range(8).map((slot) => spread(slot, 8, (width - 8) / 8, width / 2));
  return {
    wall,
    horizon: foot,
    hole: { x: slots[0] + 2, y: foot },
    cells: slots.slice(1).map((x) => ({ x, y: foot - 20 })),
    lamp: { x: width - 46, y: wall.top - 2 - spare * 6 },
    moon: spare > 0.6 ? { x: width * 0.26, y: wall.top - 14 } : null,
    lanes: { left: VERGE + 2, top: foot + 10, width: width - 2 * VERGE - 4, height: shore - foot - 20 },
    shore,
    fleet: inRow({ left: 8, top: ticket.top - 24 - spare * 6, width: width - 78 }),
    ticket,
    tray: { left: 0, top: trayTop, width, height: height - trayTop },
  };
}

/** The prison is a building on the left. The boats lie in a column, with the bet beside them. */
function wideParts(size: Size, trayTop: number) {
  const [{ width, height }, spare] = [size, spareOf(size)];
  const horizon = seatsHeightOf(size) + 9 + spare * 20;
  const floor = 42 + spare * 6;
  const foot = trayTop - 30 - spare * 6;
  const wall = { left: -8, top: foot - 4 * floor - 6, width: 96, height: 4 * floor + 6 };
  const ticketWidth = clamp(58, width * 0.1, 72);
  const ticket = { left: width - ticketWidth - 3, top: horizon + 4, width: ticketWidth, height: height - horizon - 7 };
  const pitch = (trayTop - horizon - 4) / 4;
  const scale = Math.min(1.15, pitch / 72, width / 540);
  const shore = ticket.left - 104 * scale - 8;
  const boats = range(4).map((boat) => ({
    x: ticket.left - 52 * scale - 1,
    y: horizon + (boat + 1) * pitch - 26 * scale,
  }));
  return {
    wall,
    horizon,
    hole: { x: 63, y: foot },
    cells: range(7).map((cell) => ({ x: cell % 2 ? 63 : 22, y: foot - 19 - (3 - Math.floor(cell / 2)) * floor })),
    lamp: { x: 42, y: Math.max(seatsHeightOf(size) + 20, wall.top - 52) },
    moon: spare > 0.5 ? { x: shore + 90, y: horizon - 12 } : null,
    lanes: { left: 94, top: horizon + VERGE + 10, width: shore - 110, height: trayTop - horizon - 2 * VERGE - 8 },
    shore,
    fleet: fleetAt(boats, scale),
    ticket,
    tray: { left: 0, top: trayTop, width: ticket.left - 3, height: height - trayTop },
  };
}

function fleetAt(boats: Point[], scale: number) {
  const berths = BOAT_OF_BERTH.map((boat, berth) => {
    const { x, y } = berthIn(boat, berth % 2);
    return { x: boats[boat].x + x * scale, y: boats[boat].y + y * scale };
  });
  return { boats, scale, berths };
}

/** The four boats side by side, with their rails at `top`. */
export function inRow({ left, top, width }: Omit<Area, "height">, largest = Infinity): Fleet {
  const boats = BOAT_WIDTHS.map((own, boat) => ({
    x: left + ((boat * BOAT_WIDTHS[0] + own / 2) * width) / FLEET_WIDTH,
    y: top,
  }));
  return fleetAt(boats, Math.min(largest, width / (FLEET_WIDTH + 6)));
}

/** The four boats as large as they fit, in one row or two, with room for a label under each. */
export function fleetIn({ left, top, width, height }: Area): Fleet {
  const row = inRow({ left: left + 6, top: top + height * 0.55, width: width - 12 }, height / 100);
  const scale = Math.min(width / 216, height / 190, 1.8);
  if (row.scale >= scale) return row;
  const boats = range(4).map((boat) => ({
    x: left + (width * (boat % 2 ? 3 : 1)) / 4,
    y: top + (height * (boat < 2 ? 1 : 3)) / 4 + 7 * scale,
  }));
  return fleetAt(boats, scale);
}
