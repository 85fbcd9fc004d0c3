/**
 * What a portrait is drawn with. It fills a circle of radius 50 around the origin.
 * In a path, only an x is followed by a comma, which is how the path can be mirrored.
 */

import { oval } from "../../geometry.ts";
import { range } from "../../lists.ts";
import type { ColourName } from "../colours.ts";

export const NIGHT = "#17213f";
export const PAPER = "#fffaf0";
export const PINK = "#ff9fa8";
export const STEEL = "#c6d2e0";
export const RED = "#e8452f";

/** One SVG path, by its attributes. Unless it says otherwise, it has the portrait's outline. */
export interface Layer {
  d: string;
  fill: string;
  stroke?: string;
  "stroke-width"?: number;
  /** A plain `opacity` would make the browser paint the path apart from the others. */
  "fill-opacity"?: number;
  "stroke-opacity"?: number;
}

export interface Drawing {
  /** The colour that it stands out from best, for a seat that chose none. */
  ground: ColourName;
  /** From the back to the front. */
  layers: Layer[];
  /** The centre of the eye on the right. The other one mirrors it. */
  eye: [x: number, y: number];
  /** The mouth's height. A bird has none. */
  mouth?: number;
  /** How far the face lies to the right of the middle. */
  shift?: number;
}

export const shape = (fill: string, d: string): Layer => ({ d, fill });
export const patch = (fill: string, d: string): Layer => ({ d, fill, stroke: "none" });
export const shade = (d: string): Layer => ({ ...patch(NIGHT, d), "fill-opacity": 0.16 });
export const shine = (d: string): Layer => ({ ...line(d, 3.5, "#fff"), "stroke-opacity": 0.6 });

export function line(d: string, width = 2, stroke = NIGHT): Layer {
  return { d, fill: "none", stroke, "stroke-width": width };
}

/** A thick line with an outline. */
export function tube(colour: string, width: number, d: string): Layer[] {
  return [line(d, width + 5), line(d, width, colour)];
}

/** An oval that is lit from the upper left. */
export function ball(fill: string, x: number, y: number, rx: number, ry = rx): Layer[] {
  const at = (right: number, down: number) => `${x + right * rx},${y + down * ry}`;
  return [
    shape(fill, oval(x, y, rx, ry)),
    shade(`M${at(0.8, -0.6)}A${rx} ${ry} 0 0 1 ${at(-0.6, 0.8)}C${at(0.3, 1.05)} ${at(1.05, 0.3)} ${at(0.8, -0.6)}`),
    shine(`M${at(-0.72, -0.36)}Q${at(-0.6, -0.62)} ${at(-0.34, -0.74)}`),
  ];
}

/** The path and its mirror image. */
export function pair(d: string): string {
  return d + mirrored(d);
}

/** A closed shape from one half of it, which leads from the middle to the middle by L, Q and C. */
export function symmetric(half: string): string {
  const points = (half.match(/[-\d.]+,[-\d.]+/g) ?? []).reverse().slice(1);
  const commands = (half.match(/[LQC]/g) ?? []).reverse();
  const back = commands.map((command) => command + points.splice(0, "LQC".indexOf(command) + 1).join(" "));
  return `${half}${mirrored(back.join(""))}Z`;
}

/** The path that goes round the origin `count` times through these corners: each a share of one turn, and a radius. */
export function wheel(count: number, corners: [share: number, radius: number][]): string {
  const points = range(count).flatMap((turn) =>
    corners.map(([share, radius]) => around((turn + share) / count, radius)),
  );
  return `M${points.join(" ")}Z`;
}

/** A ring of bulges around a point, like a flower's petals. */
export function scallops(count: number, radius: number, x = 0, y = 0): string {
  const bulge = ((3.3 * radius) / count).toFixed(1);
  const points = range(count + 1).map((turn) => around((turn + 0.5) / count, radius, x, y));
  return `M${points.join(`A${bulge} ${bulge} 0 0 1 `)}Z`;
}

/** The point that lies this share of a full turn from the top. */
function around(share: number, radius: number, x = 0, y = 0): string {
  const angle = 2 * Math.PI * share;
  return `${(x + radius * Math.sin(angle)).toFixed(1)},${(y - radius * Math.cos(angle)).toFixed(1)}`;
}

function mirrored(d: string): string {
  return d.replace(/(-?[\d.]+),/g, (_, x) => ` ${-x},`);
}
