/** The prison: its wall, its cells, the hole, and the tower with the searchlight. */

import { At } from "../../../shared/drawing.tsx";
import type { Point } from "../../../shared/geometry.ts";
import { oval } from "../../../shared/geometry.ts";
import { range } from "../../../shared/lists.ts";
import { memo } from "../../../table/memo.tsx";
import { type Area, scattered, stamped } from "./shapes.ts";

const [STONE, DARK_STONE, LIGHT_STONE] = ["#66729f", "#4d5884", "#8793bf"];
const LAMPLIGHT = "#ffdf9e";
const MERLON = 22;

export function Wall(area: Area) {
  const { left, top, width, height } = area;
  const count = Math.round(width / MERLON);
  const pitch = width / (count - 0.4);
  const battlements = range(count).map(
    (index) => `V${top - 6}h${pitch * 0.6}V${top}h${index < count - 1 ? pitch * 0.4 : 0}`,
  );
  const bricks = scattered({ left, top: top + 5, width: width - 11, height: height - 14 }, 330);
  const brick = "h10v4.5h-10Z";
  return (
    <>
      <rect class="shade" x={left} y={top + height} width={width} height={7} />
      <path class="inked" d={`M${left} ${top + height}${battlements.join("")}V${top + height}Z`} fill={STONE} />
      <path d={stamped(bricks.slice(0, bricks.length / 2), brick)} fill={LIGHT_STONE} fill-opacity={0.6} />
      <path
        d={`${stamped(bricks.slice(bricks.length / 2), brick)}M${left + 1} ${top + height - 1}h${width - 2}v-5H${left + 1}Z`}
        fill={DARK_STONE}
      />
    </>
  );
}

const ARCH = "m-16 13v-24a16 14 0 0 1 32 0v24Z";
/** A convict of this radius fills a window. */
export const CELL_RADIUS = 15.5;

/** The windows of those who have gone: dark, with the bars bent apart. */
export function EmptyCells({ at }: { at: Point[] }) {
  return (
    <>
      <path class="inked" d={stamped(at, ARCH)} fill="#2c3660" />
      <path d={stamped(at, "m-6-23q-11 18 0 36m12 0q11-18 0-36")} fill="none" stroke={LIGHT_STONE} stroke-width={2} />
      <path class="inked" d={stamped(at, "m-18 13h36v4h-36Z")} fill={LIGHT_STONE} stroke-width={1.5} />
    </>
  );
}

export const LitCells = memo(({ at }: { at: Point[] }) => {
  return (
    <>
      <path class="inked" d={stamped(at, ARCH)} fill={LAMPLIGHT} />
      <path d={stamped(at, "m-11-21v34m22 0v-34m-11-4v38")} stroke="var(--night)" stroke-width={1.8} />
    </>
  );
});

const RUBBLE = [
  [-25, 2, -20],
  [-19, 9, 14],
  [24, 1, 28],
  [29, 8, -8],
];

export function Brick({ turn = 0 }: { turn?: number }) {
  return (
    <path class="inked" d="M-5.5-3h11v6h-11Z" fill={LIGHT_STONE} stroke-width={1.4} transform={`rotate(${turn})`} />
  );
}

/** Its origin is at the foot of the wall. The spoon that dug it still leans there. */
export const Hole = memo(() => {
  return (
    <>
      <path d="M-17 0H18l7 17H-23Z" fill={LAMPLIGHT} fill-opacity={0.25} />
      <path class="inked" d="M-18 0v-8h4v-7h-7v-8h6v-8h10v-7h11v5h11v8h5v8h-6v8h3V0Z" fill={LAMPLIGHT} />
      <path d="M-14-22v-8h10v-7h9v5h11v8h5v4h-9v-7H1v-4h-1v6h-9v8h-11v-5Z" fill="#c98f4e" />
      <path class="inked" d="M-1-2 7-15" fill="none" stroke-width={2.4} />
      <path class="inked" d="M5-16q1-9 7-8 3 5-4 10Z" fill={LIGHT_STONE} stroke-width={1.3} />
      <path class="inked" d="m-7-39-3-5 3-4M19-26l4-3" fill="none" stroke-width={1.3} />
      {RUBBLE.map(([x, y, turn]) => (
        <At key={x} x={x} y={y}>
          <Brick turn={turn} />
        </At>
      ))}
    </>
  );
});

/** Where the hole will be. */
export function Cracks() {
  return <path class="inked" d="M0-1-4-10 3-17-2-26 2-35M3-17l9-4 3-7M-4-10l-8-4-2-8" fill="none" stroke-width={1.5} />;
}

/** Its origin is the lamp, and it reaches `height` down to the wall. */
export function Tower({ height }: { height: number }) {
  return (
    <g class="inked">
      <path d={`M-12 10H12L14 ${height}H-14Z`} fill={STONE} />
      <path d={`M5 12h6L13 ${height}H6Z`} fill={DARK_STONE} stroke="none" />
      <path d="M-12-10H12V8H-12Z" fill="#1d2547" />
      <path d="M-17 7H17v6H-17Z" fill={LIGHT_STONE} />
      <path d="M-19-9 0-23 19-9Z" fill="#b4473f" />
      <path d={oval(0, 0, 13)} fill="#fff3" stroke="none" />
      <path d={oval(0, -0.5, 6)} fill="#fffbe0" />
    </g>
  );
}

const LIGHT = "#fff3a6";

/** The searchlight's beam, from the origin to a pool of light of this radius. */
export function Beam({ to: { x, y }, radius }: { to: Point; radius: number }) {
  const [length, degrees] = [Math.hypot(x, y), (Math.atan2(y, x) * 180) / Math.PI];
  return (
    <g fill={LIGHT} transform={`rotate(${degrees})`} pointer-events="none">
      <path d={`M0-3L${length} ${-radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}L0 3Z`} fill-opacity={0.17} />
      <circle cx={length} r={radius} fill-opacity={0.16} />
    </g>
  );
}
