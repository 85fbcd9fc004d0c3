/** The night around the prison: sky, sea, trees and the road. */

import { At } from "../../../shared/drawing.tsx";
import { line, oval, type Point } from "../../../shared/geometry.ts";
import { type Area, scattered, stamped } from "./shapes.ts";

export function Ground({ left, top, width, height, fill }: Area & { fill: string }) {
  return <rect x={left} y={top} width={width} height={height} fill={fill} />;
}

/** It lightens toward the horizon, which is its lower edge. */
export function Sky(area: Area) {
  const { left, top, width, height } = area;
  const stars = scattered(area, 750).map(({ x, y }, index) =>
    index % 5 ? oval(x, y, 0.8) : `M${x} ${y}l1 2.5 2.5 1-2.5 1-1 2.5-1-2.5-2.5-1 2.5-1Z`,
  );
  const glow = `M${left} ${top + height}v${-height * 0.3}q${width / 4} ${-height * 0.2} ${width / 2}-4t${width / 2}-6V${top + height}Z`;
  return (
    <>
      <Ground {...area} fill="var(--sky)" />
      <path d={glow} fill="#6f86d633" />
      <path d={stars.join("")} fill="#e9eeff" fill-opacity={0.8} />
    </>
  );
}

export function Moon({ radius, ...at }: Point & { radius: number }) {
  return (
    <At {...at}>
      <g transform={`scale(${radius / 20})`}>
        <circle r={36} fill="#fff1" />
        <circle r={27} fill="#fff2" />
        <circle r={20} fill="#fff4cf" />
        <path d={oval(7, -5, 4.5) + oval(-6, 8, 3.2) + oval(8, 9, 2)} fill="#ecd9a2" />
      </g>
    </At>
  );
}

export function Sea({ fill = "var(--water)", ...area }: Area & { fill?: string }) {
  const spots = scattered({ ...area, top: area.top + 7 }, 1100);
  const every = (remainder: number) => spots.filter((_, index) => index % 2 === remainder);
  return (
    <>
      <Ground {...area} fill={fill} />
      <path class="swell" d={stamped(every(0), "h22m-12 6h17")} />
      <path class="wash" d={stamped(every(1), "q4 3 8 0 4 3 8 0")} stroke-opacity={0.45} />
    </>
  );
}

const PINE = "h-11l6-9h-4l6-8h-3l6-10 6 10h-3l6 8h-4l6 9Z";
const BUSH = "h-10a5.5 5.5 0 0 1 2-10 7 7 0 0 1 13-1 6 6 0 0 1 4 11Z";

/** Each stands on its point. Points that are lower come later, so that they stand in front. */
export function Pines({ at }: { at: Point[] }) {
  return (
    <>
      <path class="shade" d={at.map(({ x, y }) => oval(x, y + 2, 11, 3.5)).join("")} />
      <path class="inked" d={stamped(at, PINE)} fill="var(--pine)" stroke-width={1.5} />
      <path d={stamped(at, "m-1-1.5h-7l6-9h-3l4-6Z")} fill="#8fe0b033" />
    </>
  );
}

export function FarPines({ at }: { at: Point[] }) {
  return <path d={stamped(at, PINE)} fill="#16294a" />;
}

export function Fireflies({ at }: { at: Point[] }) {
  return [5, 1.4].map((radius) => (
    <path
      key={radius}
      d={at.map(({ x, y }) => oval(x, y, radius)).join("")}
      fill="#eaff9e"
      fill-opacity={radius > 2 ? 0.14 : 1}
    />
  ));
}

export function Bushes({ at }: { at: Point[] }) {
  return (
    <>
      <path class="inked" d={stamped(at, BUSH)} fill="#3f9470" stroke-width={1.5} />
      <path class="gleam" d={stamped(at, "m-5-10q1-3 4-3")} stroke-opacity={0.6} />
    </>
  );
}

export function Grass({ at }: { at: Point[] }) {
  return <path class="tufts" d={stamped(at, "l-2-4m4 4v-5m2 5 2-4")} />;
}

export function Road({ course, width }: { course: string; width: number }) {
  return (
    <g class="road">
      <path d={course} stroke="#0003" stroke-width={width + 4} transform="translate(0 3.5)" />
      <path d={course} stroke="var(--night)" stroke-width={width + 4} />
      <path d={course} stroke="var(--road)" stroke-width={width} />
    </g>
  );
}

/** The fields of the path. */
export function Stones({ at, radius }: { at: Point[]; radius: number }) {
  const ovals = (lower: number) => at.map(({ x, y }) => oval(x, y + lower, radius * 0.88, radius * 0.72)).join("");
  return (
    <>
      <path d={ovals(2)} fill="#6b523b" />
      <path d={ovals(-1)} fill="var(--stone)" />
    </>
  );
}

export function Planks({ through, width }: { through: Point[]; width: number }) {
  const course = line(through);
  return (
    <g fill="none">
      <path d={course} stroke="var(--night)" stroke-width={width + 4} stroke-linecap="square" />
      <path d={course} stroke="var(--wood)" stroke-width={width} stroke-linecap="square" />
      <path d={course} stroke="#6e4122" stroke-width={width} stroke-dasharray="1.3 6.5" />
    </g>
  );
}

export function Lantern(at: Point) {
  return (
    <At {...at}>
      <path d={oval(0, -19, 15)} fill="#ffe9a822" />
      <path d={oval(0, -19, 9)} fill="#ffe9a833" />
      <path class="inked" d="M0 0V-15h3l1-8-4-3-4 3 1 8h3" fill="#ffe9a8" stroke-width={1.7} />
    </At>
  );
}
