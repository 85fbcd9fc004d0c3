export interface Point {
  x: number;
  y: number;
}

/** In the board's own units. */
export interface Size {
  width: number;
  height: number;
  tall: boolean;
}

/** The least width and height of something to touch. */
export const TOUCH = 44;

/** The middle of one of `count` places, `pitch` apart around `middle`. */
export function spread(index: number, count: number, pitch: number, middle: number): number {
  return middle + (index - (count - 1) / 2) * pitch;
}

/** A path's `d` through these points. */
export function line(points: Point[]): string {
  return points.map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join("");
}

/** A path's `d` for an ellipse. Only an x is followed by a comma, which a portrait needs to mirror it. */
export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x},${y - ry}a${rx} ${ry} 0 0 0 0 ${2 * ry}a${rx} ${ry} 0 0 0 0 ${-2 * ry}z`;
}
