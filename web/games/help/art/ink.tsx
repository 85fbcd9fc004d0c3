/** The colours and strokes that all of the game's art is made of. It uses attributes only, so it looks the same anywhere. */

import type { ComponentChildren, SVGAttributes } from "preact";
import { oval } from "../../../shared/geometry.ts";
import { range } from "../../../shared/lists.ts";

export const NIGHT = "var(--night)";
export const PAPER = "var(--paper)";
export const FOAM = "var(--foam)";
export const SAND = "var(--sand)";
export const WOOD = "var(--wood)";
export const GOLD = "var(--gold)";
export const BUOY = "var(--buoy)";
/** Laid over any colour, these make its lighter and its darker patch. `opacity` would cost a layer of its own. */
export const LIGHT = { fill: "#fff", "fill-opacity": 0.35, stroke: "none" };
export const SHADE = { fill: NIGHT, "fill-opacity": 0.2, stroke: "none" };

type InkProps = SVGAttributes<SVGGElement> & { width?: number };

/** Outlines everything within it. A shape without a `fill` of its own is only a line. */
export function Ink({ width = 2, ...attributes }: InkProps) {
  return (
    <g fill="none" stroke={NIGHT} stroke-width={width} stroke-linejoin="round" stroke-linecap="round" {...attributes} />
  );
}

/** A thick line with an outline: an arm, a rope, a weed. */
export function Strand({ d, colour, width, edge = 3 }: { d: string; colour: string; width: number; edge?: number }) {
  return (
    <>
      <path d={d} stroke-width={width + edge} />
      <path d={d} stroke={colour} stroke-width={width} />
    </>
  );
}

/** Its children, and their mirror image. */
export function Mirrored({ children }: { children: ComponentChildren }) {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

export function Eye({ x, y, size = 3.2 }: { x: number; y: number; size?: number }) {
  return (
    <>
      <circle cx={x} cy={y} r={size} fill="#fff" stroke-width={size / 3} />
      <path d={`M${x + size / 6} ${y}h0`} stroke-width={size} />
    </>
  );
}

/** The part of a path that runs to the right over `count` waves with pointed crests. */
export function waves(count: number, length: number, depth: number): string {
  return `q${length / 2} ${depth * 2} ${length} 0`.repeat(count);
}

/** A star around the origin, with a point at the top. */
export function spikes(count: number, outer: number, inner: number): string {
  const corners = range(count * 2).map((corner) => {
    const [angle, radius] = [(corner * Math.PI) / count, corner % 2 ? inner : outer];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)].map((each) => each.toFixed(1)).join(" ");
  });
  return `M${corners.join("L")}Z`;
}

/** A path's `d` for circles, each given as x, y and radius. */
export function circles(...all: number[][]): string {
  return all.map(([x, y, radius]) => oval(x, y, radius)).join("");
}
