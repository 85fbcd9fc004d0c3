/** Things of the seaside, which the cards, the board and the cover share. */

import type { Point } from "../../../shared/geometry.ts";
import { memo } from "../../../table/memo.tsx";
import { BUOY, circles, Ink, LIGHT, NIGHT, PAPER, SHADE, Strand } from "./ink.tsx";

export const CLOUD = "M-22 9a8 8 0 0 1 1-16 12 12 0 0 1 22-6 10 10 0 0 1 17 6 8 8 0 0 1 3 16Z";
export const BOLT = "M4-20-12 4H-2L-7 24 14-4H3L11-20Z";

export const Lifebuoy = memo(({ radius }: { radius: number }) => (
  <g transform={`scale(${radius / 20})`} fill="none" stroke-width={9}>
    <circle r={14.5} stroke={NIGHT} stroke-width={9 + Math.min(4, 76 / radius)} />
    <circle r={14.5} stroke={PAPER} />
    <circle r={14.5} stroke={BUOY} pathLength={8} stroke-dasharray={1} stroke-dashoffset={0.5} />
    <path
      d="M-15-6.5A16.5 16.5 0 0 1-4-16"
      stroke="#fff"
      stroke-width={2}
      stroke-linecap="round"
      stroke-opacity={0.6}
    />
    <path d="M17.5 0A17.5 17.5 0 0 1-8 15.5" stroke={NIGHT} stroke-width={3} stroke-opacity={0.15} />
  </g>
));

/** It stands on the origin, and is 125 high with its rock. */
export function Lighthouse() {
  return (
    <Ink width={1.6}>
      <path fill={PAPER} d="M-14-18-9-90H9l5 72Z" />
      <path fill={BUOY} d="M-13-32-12-47H12l1 15ZM-11-62-10-77H10l1 15Z" />
      <path {...SHADE} d="M4-90H9l5 72H6Z" />
      <path fill="#fff3b0" d="M-7-93v-14H7v14ZM0-93v-14" />
      <path fill={BUOY} d="M-11-107 0-119l11 12ZM-13-89v-5h26v5ZM0-119v-5" />
      <path fill="#7b88a8" d="M-40 4-31-11-18-15-12-23 11-21 20-12 31-9 39 4Z" />
      <path {...LIGHT} d="M-34 0-29-10-17-13-11-21-2-20-14-6Z" />
    </Ink>
  );
}

/** It grows from the origin, and needs `Ink`. */
export function Seaweed() {
  return <Strand d="M0 0q-7-9-1-17t-1-17M7 0q7-6 3-13t3-11M-6 0q-7-4-7-13" colour="#4fb477" width={3.5} />;
}

export function Bubbles({ x, y, size = 1 }: Point & { size?: number }) {
  const d = circles(
    [x, y, 2.6 * size],
    [x + 5 * size, y - 8 * size, 1.8 * size],
    [x + size, y - 14 * size, 1.2 * size],
  );
  return <path d={d} {...LIGHT} fill-opacity={0.55} />;
}

export function Sun({ x, y, radius }: Point & { radius: number }) {
  return (
    <>
      <circle cx={x} cy={y} r={radius * 1.5} fill="#fff6cf" fill-opacity={0.55} stroke="none" />
      <circle cx={x} cy={y} r={radius} fill="#ffdf7a" stroke="none" />
    </>
  );
}
