/** A road that winds to and fro, with its fields at even distances. */

import { range } from "../../shared/lists.ts";
import type { Area } from "./art/shapes.ts";

/** The road is drawn through so many points from one field to the next. */
export const POINTS_PER_FIELD = 6;
const WIDEST_PITCH = 130;
const LARGEST_RADIUS = 25;
/** A convict's radius, as a share of the distance to the next field: beside him, above him, or in a bend. */
const [BESIDE, ABOVE, IN_A_BEND] = [0.48, 0.385, 0.41];

/** A longer sentence above the board takes a little of its height. That must not move the fields to other lanes. */
let lastDrawn = { fields: 0, isDownward: false, lanes: 1 };

/** Its lanes lie side by side `along` the way to the sea, and each runs `across` it. */
export function winding(fields: number, { left, top, width, height }: Area, isDownward: boolean) {
  const [along, across] = isDownward ? [height, width] : [width, height];
  const ways = range(10).map((index) => {
    const way = lanesOf(index + 1, fields, along, across);
    const [beside, above] = isDownward ? [way.spacing, way.pitch] : [way.pitch, way.spacing];
    return { ...way, radius: Math.min(LARGEST_RADIUS, beside * BESIDE, above * ABOVE, way.spacing * IN_A_BEND) };
  });
  const best = ways.reduce((one, other) => (other.radius > one.radius ? other : one));
  const former = lastDrawn.fields === fields && lastDrawn.isDownward === isDownward ? ways[lastDrawn.lanes - 1] : best;
  const { lanes, pitch, straight, bend, spacing, radius } = former.radius > best.radius * 0.88 ? former : best;
  lastDrawn = { fields, isDownward, lanes };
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
    const [x, y] = isDownward ? [side, onward + sway] : [onward + sway, -side];
    return { x: left + width / 2 + x, y: top + height / 2 + y };
  });
  return { road, radius };
}

function lanesOf(lanes: number, fields: number, along: number, across: number) {
  const pitch = Math.min(WIDEST_PITCH, along / lanes);
  const [straight, bend] = [across - pitch, (Math.PI * pitch) / 2];
  const spacing = (lanes * straight + (lanes - 1) * bend + pitch) / (fields - 1);
  return { lanes, pitch, straight, bend, spacing };
}
