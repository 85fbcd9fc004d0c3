/** The parts of the seascape. Their colours are in style.css, because the dark theme plays by night. */

import { At } from "../../../shared/drawing.tsx";
import { range } from "../../../shared/lists.ts";
import { Crab, Fish, Shark, Starfish } from "./creatures.tsx";
import { circles, FOAM, Ink, LIGHT, SHADE, waves } from "./ink.tsx";
import { Bubbles, CLOUD, Lighthouse, Seaweed } from "./props.tsx";

const POOL = "M-30 0q0-7 16-7 8-4 22-3t22 7-20 8Q-30 9-30 0Z";
/** What the tide leaves on the sand: how far across and down each lies, and its size. */
const POOLS = [
  [0.08, 0.22, 0.8],
  [0.38, 0.3, 1.1],
  [0.66, 0.14, 0.7],
  [0.95, 0.72, 1],
];

interface SkyProps {
  width: number;
  horizon: number;
}

/** Puffs along a line, from beyond the left edge to beyond the right. */
function puffs(width: number, y: number, isHanging?: boolean): string {
  const arcs = range(Math.ceil(width / 130) + 1).map(() =>
    [58, 32, 40].map((size) => `a${size * 0.56} ${size * 0.5} 0 0 ${isHanging ? 0 : 1} ${size} 0`).join(""),
  );
  return `M-30 ${y}${arcs.join("")}`;
}

export function Sky({ width, horizon }: SkyProps) {
  const stars = range(Math.floor(width / 22)).map((star) => [
    star * 22 + 9,
    (star * star * 37) % (horizon - 30),
    0.7 + (star % 3) * 0.35,
  ]);
  return (
    <>
      <rect class="sky" width={width} height={horizon + 1} />
      <path class="stars" d={circles(...stars)} />
      <At x={width * 0.3} y={horizon - 42}>
        <circle class="sun" r={62} fill-opacity={0.18} />
        <circle class="sun" r={44} fill-opacity={0.3} />
        <circle class="sun" r={29} />
      </At>
      <path class="haze" d={`${puffs(width, horizon - 10)}V${horizon + 1}H-30Z`} />
      <path class="cloud" d={CLOUD} transform={`translate(${width * 0.67} ${horizon * 0.5})`} />
      <path class="cloud" d={CLOUD} transform={`translate(${width * 0.04} ${horizon * 0.25}) scale(-1.3 1.3)`} />
    </>
  );
}

export function Storm({ width, horizon }: SkyProps) {
  return (
    <>
      <rect class="storm" width={width} height={horizon + 1} />
      <path class="storm-cloud" d={`${puffs(width, 40, true)}V0H-30Z`} />
      <path class="storm-cloud" d={`${puffs(width + 60, 8, true)}V0H-30Z`} transform="translate(-50)" />
    </>
  );
}

/** The far sea with its lighthouse, and the sand that the tide leaves bare. */
export function Beach({ width, horizon, shore }: SkyProps & { shore: number }) {
  const edge = horizon + (shore - horizon) * 0.2;
  const coast = `M-10 ${edge}q${width / 6} -16 ${width / 3} -2t${width / 3} 2t${width / 3 + 20} -8V${shore + 1}H-10Z`;
  const ripples = range(Math.floor(width / 46)).map(
    (ripple) =>
      `M${ripple * 46 + 8} ${horizon + 8 + ((ripple * 17) % Math.max(1, edge - horizon - 22))}${waves(2, 9, 2)}`,
  );
  return (
    <>
      <rect class="far-sea" y={horizon} width={width} height={shore - horizon} />
      <path
        d={ripples.join("")}
        fill="none"
        stroke={FOAM}
        stroke-width={1.5}
        stroke-linecap="round"
        stroke-opacity={0.6}
      />
      <g transform={`translate(${width - 30} ${horizon + 4}) scale(${Math.min(0.85, horizon / 250)})`}>
        <Lighthouse />
      </g>
      <path class="sand" d={coast} />
      {POOLS.map(([across, down, size]) => (
        <At key={across} x={width * across} y={edge + (shore - edge) * down}>
          <path class="pool" d={POOL} transform={`scale(${size})`} />
        </At>
      ))}
      <Ink width={1.8}>
        <At x={width * 0.27} y={shore - 12}>
          <Seaweed />
        </At>
        <g transform={`translate(${width * 0.06} ${edge + (shore - edge) * 0.1 + 6}) scale(0.62)`} stroke-width={2.4}>
          <Starfish />
        </g>
        <g transform={`translate(${width * 0.68} ${edge + (shore - edge) * 0.2}) scale(0.7)`} stroke-width={2.4}>
          <Crab />
        </g>
      </Ink>
    </>
  );
}

/** It hangs from the origin. */
export function Post({ height }: { height: number }) {
  return (
    <Ink>
      <ellipse {...SHADE} cy={height} rx={19} ry={4.5} />
      <path class="timber" d={`M-9-10V${height}q9 4 18 0V-10Z`} />
      <path {...SHADE} d={`M3-10V${height + 1}H8V-10Z`} />
      <path d={`M-3 ${height * 0.3}v18M-4 ${height * 0.62}v12`} stroke-width={1.2} stroke-opacity={0.4} />
      <path fill="#4f9c6b" d={`M-9 ${height - 20}l5 5 4-8 5 7 4-5V${height}q-9 4-18 0Z`} stroke-width={1.5} />
    </Ink>
  );
}

/** The surface is at the origin. What swims deeper comes into sight only as the sea rises. */
export function Water({ width, depth }: { width: number; depth: number }) {
  const crests = (x: number, y: number, length: number) =>
    `M${x} ${y}${waves(Math.ceil((width - x + 20) / length), length, length / 7)}`;
  const body = (x: number, y: number, length: number) => `${crests(x, y, length)}V${depth + 110}H${x}Z`;
  return (
    <>
      <path class="swell" d={`${crests(-48, -13, 48)}V9H-48Z`} />
      <path class="water" d={body(-24, -6, 48)} />
      <path d={crests(-24, -2, 48)} fill="none" stroke={FOAM} stroke-width={4.5} />
      <Ink>
        <path d={crests(-24, -6, 48)} />
      </Ink>
      <path class="depth" d={body(-40, depth * 0.25, 70)} />
      <path class="depth" d={body(-70, depth * 0.6, 90)} />
      {[0.07, 0.36, 0.64, 0.93].map((part, place) => (
        <Bubbles key={part} x={width * part} y={46 + ((place * 0.37) % 1) * (depth - 60)} size={1.5} />
      ))}
      <Ink width={2.4}>
        <g transform={`translate(${width * 0.74} ${depth * 0.16}) scale(-0.6 0.6)`}>
          <Fish />
        </g>
        <g transform={`translate(${width * 0.14} ${depth * 0.5}) scale(0.5)`}>
          <Fish colour="#ffe066" />
        </g>
        <g transform={`translate(${width * 0.76} ${depth * 0.8}) scale(-1.2 1.2)`} stroke-width={1.4}>
          <Shark />
        </g>
      </Ink>
    </>
  );
}

export function Deck({ width, top, bottom }: { width: number; top: number; bottom: number }) {
  const planks = range(Math.ceil((bottom - top) / 30)).map((plank) => {
    const y = top + 10 + plank * 30;
    const joints = range(Math.ceil(width / 170)).map((joint) => `M${joint * 170 + ((plank * 67 + 40) % 170)} ${y}v30`);
    return `M0 ${y}H${width}${joints.join("")}`;
  });
  return (
    <Ink>
      <rect class="timber" x={-2} y={top} width={width + 4} height={bottom - top + 2} />
      <rect {...LIGHT} y={top + 1} width={width} height={9} fill-opacity={0.25} />
      <path d={planks.join("")} stroke-width={1.5} stroke-opacity={0.3} />
    </Ink>
  );
}
