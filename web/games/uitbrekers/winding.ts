/** A road that winds to and fro, with its fields at even distances. */

import type { Point } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";

/** The road is drawn through so many points from one field to the next. */
export const POINTS_PER_FIELD = 6;
const WIDEST_PITCH = 130;
/** With more room than this, a convict does not grow any further. */
const AMPLE = 56;

/** Lanes lie side by side `along` the way to the sea, and each runs `across` it. `place` turns those into a point. */
export function winding(
  fields: number,
  along: number,
  across: number,
  place: (along: number, across: number) => Point,
) {
  const ways = range(10).map((index) => lanesOf(index + 1, fields, along, across));
  const { lanes, pitch, straight, bend, spacing, room } = ways.reduce((best, way) =>
    way.room > best.room ? way : best,
  );
  const road = range((fields - 1) * POINTS_PER_FIELD + 1).map((index) => {
    // The first lane and the last have no bend at their outer ends, and run straight on there.
    const distance = (index * spacing) / POINTS_PER_FIELD - pitch / 2;
    const lane = Math.max(0, Math.min(lanes - 1, Math.floor(distance / (straight + bend))));
    const inLane = distance - lane * (straight + bend);
    const angle = lane < lanes - 1 && inLane > straight ? ((inLane - straight) / bend) * Math.PI : 0;
    const ahead = (angle ? straight + (Math.sin(angle) * pitch) / 2 : inLane) - straight / 2;
    const side = lane % 2 ? -ahead : ahead;
    const sway = Math.sin((side / across) * 2 * Math.PI) * Math.min(10, pitch * 0.11);
    const onward = (lane - (lanes - 1) / 2 + (1 - Math.cos(angle)) / 2) * pitch;
    return place(along / 2 + onward + sway, across / 2 + side);
  });
  return { road, radius: room * 0.45 };
}

function lanesOf(lanes: number, fields: number, along: number, across: number) {
  const pitch = Math.min(WIDEST_PITCH, along / lanes);
  const [straight, bend] = [across - pitch, (Math.PI * pitch) / 2];
  const spacing = (lanes * straight + (lanes - 1) * bend + pitch) / (fields - 1);
  return { lanes, pitch, straight, bend, spacing, room: Math.min(AMPLE, spacing * 1.08, pitch * 0.95) };
}
