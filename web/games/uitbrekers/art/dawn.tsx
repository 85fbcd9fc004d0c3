/** The morning after: the sun comes up, and the prison is far behind. */

import { oval } from "../../../shared/geometry.ts";

const BANDS = ["#4d579f", "#8f6bab", "#e0839a", "#ffb184"];

/** Its lower edge is the horizon. */
export function Dawn({ width, height }: { width: number; height: number }) {
  const [sun, x] = [Math.min(46, height * 0.55), width * 0.8];
  const cloud = (left: number, top: number) => `M${width * left} ${height * top}h38m-22 7h44`;
  return (
    <>
      {BANDS.map((fill, band) => (
        <path
          key={fill}
          fill={fill}
          d={`M0 ${height * band * 0.28}Q${x} ${height * (band * 0.24 - 0.12)} ${width} ${height * band * 0.23}V${height}H0Z`}
        />
      ))}
      <path d={oval(x, height, sun * 1.45)} fill="#fff3c466" />
      <path d={oval(x, height, sun)} fill="#fff0b8" />
      <path
        d={cloud(0.36, 0.3) + cloud(0.58, 0.55) + cloud(0.88, 0.2)}
        stroke="#fff5"
        stroke-width={6}
        stroke-linecap="round"
      />
      <path
        d={`M${width * 0.5} ${height * 0.2}q4-4 7 1q3-5 7-1m10 9q3-3 5 1q2-4 5-1`}
        class="inked"
        fill="none"
        stroke-width={1.4}
      />
    </>
  );
}

/** Its origin is on the horizon. */
export function FarIsland() {
  return (
    <>
      <path
        d="M-62 2Q-44-11-30-11V-24h5v3h5v-3h5v-10h-3l9-8 9 8h-3v10h5v3h5v-3h5v12l5-1 4-11 4 11q20 2 34 15Z"
        fill="var(--dusk)"
      />
      <path d={`${oval(-9, -31, 2.2)}M2-11v-5l3-3 4 3v5Z`} fill="#ffe9a8" />
    </>
  );
}
