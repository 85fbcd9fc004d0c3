/** Outlines that many small things are made of. Joined into one path, they cost the browser a single node. */

import type { Point } from "../../../shared/geometry.ts";
import { range } from "../../../shared/lists.ts";

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The same relative outline at each of these points. */
export function stamped(points: Point[], outline: string): string {
  return points.map(({ x, y }) => `M${x} ${y}${outline}`).join("");
}

/** Points that look random, are evenly spread, and are the same in every drawing. */
export function scattered({ left, top, width, height }: Area, areaPerPoint: number): Point[] {
  return range(Math.round((width * height) / areaPerPoint)).map((index) => ({
    x: left + ((0.3 + index * 0.754877 + Math.sin(index * index) * 0.03) % 1) * width,
    y: top + ((0.6 + index * 0.56984) % 1) * height,
  }));
}

export function clamp(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
