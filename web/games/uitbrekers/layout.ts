/**
 * Where things lie. The race runs away from the prison: downward on a tall board and rightward on a wide one, so
 * places are worked out as `along` that way and `across` it.
 */

import { type Point, type Size, spread, TOUCH } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import type { UitbrekersView } from "./types.ts";

export type Layout = ReturnType<typeof layOut>;

/** For each of the seven berths, its boat. */
export const BOAT_OF_BERTH = [0, 0, 1, 1, 2, 2, 3];

const SEATS_HEIGHT = 38;
const TRAY_HEIGHT = 56;
const PRISON_DEPTH = 54;
const LARGEST_PITCH = 84;

export function layOut({ width, height, tall }: Size, { options }: UitbrekersView) {
  const seaDepth = tall ? 96 : Math.max(106, Math.min(136, width / 5.4));
  const point = (along: number, across: number): Point => (tall ? { x: across, y: along } : { x: along, y: across });
  const trayTop = height - TRAY_HEIGHT;
  const prison = tall ? SEATS_HEIGHT : 0;
  const shore = (tall ? trayTop : width) - seaDepth;
  const [left, right] = tall ? [0, width] : [SEATS_HEIGHT, trayTop];
  const prisonLength = tall ? width : Math.max(trayTop, 7 * TOUCH);
  const cellPitch = Math.min(58, prisonLength / 7);

  const { lanes, perLane, alongPitch, acrossPitch } = winding(
    options.path_length,
    shore - prison - PRISON_DEPTH - 14,
    right - left - 14,
  );
  const fields = range(options.path_length).map((index) => {
    const [lane, step] = [Math.floor(index / perLane), index % perLane];
    const place = lane % 2 ? perLane - 1 - step : step;
    const sway = Math.sin(place * 1.15 + 0.4) * Math.min(5, Math.max(0, alongPitch - 38) / 3);
    return point(
      spread(lane, lanes, alongPitch, (prison + PRISON_DEPTH + shore) / 2) + sway,
      spread(place, perLane, acrossPitch, (left + right) / 2),
    );
  });
  const acrossOf = (spot: Point) => (tall ? spot.x : spot.y);

  const gap = (width - 3 * 98 - 58) / 5;
  const boats = range(4).map((boat) =>
    tall
      ? { x: gap + boat * (98 + gap) + (boat < 3 ? 49 : 29), y: shore + 36 }
      : { x: shore + seaDepth / 2 + 2, y: spread(boat, 4, Math.min(104, height / 4), height / 2 - 16) },
  );
  const seatsFrom = tall ? 0 : PRISON_DEPTH + 2;
  const seatsTo = tall ? width : shore - 4;
  const seatPitch = Math.min(130, (seatsTo - seatsFrom) / options.players);

  return {
    width,
    height,
    tall,
    point,
    prison: { from: prison, to: prison + PRISON_DEPTH, length: prisonLength, cellPitch },
    shore,
    breach: acrossOf(fields[0]),
    /** The way between two fields; to or from the prison, it leads through the breach. */
    between: (from: number, to: number): Point[] => {
      const way = [point(prison + PRISON_DEPTH - 8, acrossOf(fields[0])), ...fields];
      const ahead = way.slice(Math.min(from, to) && Math.min(from, to) + 1, Math.max(from, to));
      return from < to ? ahead : ahead.reverse();
    },
    jetty: acrossOf(fields[fields.length - 1]),
    fields,
    radius: Math.min(22, Math.min(alongPitch, acrossPitch) * 0.43),
    cells: range(7).map((cell) => point(prison + 24, spread(cell, 7, cellPitch, prisonLength / 2))),
    boats,
    berths: BOAT_OF_BERTH.map((boat, berth) => ({
      x: boats[boat].x + (boat === 3 ? 0 : berth % 2 ? 22.5 : -22.5),
      y: boats[boat].y - 4,
    })),
    seats: range(options.players).map((seat) => ({
      x: spread(seat, options.players, seatPitch, (seatsFrom + seatsTo) / 2),
      y: SEATS_HEIGHT / 2,
    })),
    seatWidth: seatPitch - 3,
    tray: { top: tall ? trayTop : Math.max(trayTop, prisonLength), width: tall ? width : Math.max(shore, 8 * TOUCH) },
  };
}

/** The lanes that give so many fields the most room. */
function winding(count: number, along: number, across: number) {
  const ways = range(count).map((index) => {
    const perLane = index + 1;
    const lanes = Math.ceil(count / perLane);
    return {
      lanes,
      perLane,
      alongPitch: Math.min(LARGEST_PITCH, along / lanes),
      acrossPitch: Math.min(LARGEST_PITCH, across / perLane),
    };
  });
  // Lanes need a little grass between them; fields in a lane may touch.
  const room = (way: (typeof ways)[0]) => Math.min(way.alongPitch / 1.1, way.acrossPitch);
  return ways.reduce((best, way) => (room(way) > room(best) ? way : best));
}
