/** Who lives on each number card. The deeper the water, the fiercer they get. Each is about 44 wide, and needs `Ink`. */

import { BUOY, circles, Eye, GOLD, LIGHT, Mirrored, NIGHT, PAPER, SHADE, Strand, spikes } from "./ink.tsx";

export function Starfish() {
  return (
    <g transform="rotate(10)">
      <path
        fill="#ff9a62"
        d="M0-17q3 0 6 10 11-1 11 3 0 2-8 7 4 10 1 12-2 1-10-6-8 7-10 6-3-2 1-12-8-5-8-7 0-4 11-3 3-10 6-10Z"
      />
      <path d="M0-12h0M-12-3.5h0M12-3.5h0M-7 10h0M7 10h0" stroke={PAPER} stroke-width={2} />
      <path d="M-3.5-2h0M3.5-2h0" stroke-width={2.8} />
      <path d="M-2.5 2.5q2.5 2.5 5 0" />
    </g>
  );
}

export function Crab() {
  return (
    <>
      <Mirrored>
        <path d="M10 5q7 0 9 5M8 8q6 1 7 6M10 1q6-1 7-7" stroke-width={2} />
        <path fill={BUOY} d="M17-5a6.5 6.5 0 0 1-4-11l4 5 3-6a6.5 6.5 0 0 1-3 12Z" />
      </Mirrored>
      <ellipse cy={3} rx={13} ry={9} fill={BUOY} />
      <path {...SHADE} d="M-11 8q14 3 23-8a13 9 0 0 1-23 8" />
      <Eye x={-4.5} y={-6} size={3.8} />
      <Eye x={4.5} y={-6} size={3.8} />
      <path d="M-4 3q4 4 8 0" />
    </>
  );
}

function Duck() {
  return (
    <>
      <path fill="#ff8a3d" d="M13-9q8-1 8 2t-9 3Z" />
      <path fill="#ffe066" d="M-18-3q8 5 18 1a9 9 0 1 1 12 1q5 3 4 8-2 8-16 8-17 0-18-18Z" />
      <path {...LIGHT} d={circles([3, -12, 2.5])} />
      <path fill="#ffc247" d="M-9 4q7 1 12-1 3 7-4 7t-8-6Z" />
      <path d="M9-10h0" stroke-width={3} />
    </>
  );
}

function Boat() {
  return (
    <>
      <path fill={BUOY} d="M0 8v-36l9 3-9 3" />
      <path fill={PAPER} d="M0-19Q14-11 15 4H0ZM-3-13-14 4H-3Z" />
      <path fill={BUOY} d="M-18 8h36q-2 9-9 10H-10q-6-2-8-10Z" />
      <path d="M-7 13h0M0 13h0M7 13h0" stroke={PAPER} stroke-width={2.8} />
    </>
  );
}

export function Fish({ colour = "#ff8a3d" }: { colour?: string }) {
  return (
    <>
      <path fill={colour} d="M-11 0-22-9q4 9 0 18ZM-6-8q4-10 14-2ZM-3 9q3 8 10 1Z" />
      <path fill={colour} d="M-14 0Q-7-11 5-11T20 0Q17 11 5 11T-14 0Z" />
      <path fill={PAPER} d="M0-10.5Q3 0 0 10.5L5 11Q9 0 5-11ZM-10-4.5Q-9 0-10 4.5L-6 8Q-3 0-6-8Z" stroke-width={1} />
      <Eye x={12} y={-2.5} />
      <path d="M18 3.5q-2 2-5 1" />
    </>
  );
}

function Turtle() {
  return (
    <>
      <path fill="#b5e07a" d="M8 4q2 11-8 12-1-6 1-12ZM-9 4q-2 9-10 8 1-5 4-8ZM9 4q0-4 3-5a6.5 6.5 0 1 1 4 6Z" />
      <path fill="#3f9d5a" d="M-18 3q1-17 15-17T12 3Z" />
      <path d="M-7-13-8-6-3-2 3-6 2-13M-8-6-15-6M3-6H9M-3-2V3" stroke-width={1} />
      <path fill="#f2d9a0" d="M-18 2H12q2 4-2 4H-16q-4 0-2-4Z" />
      <path d="M19-3h0" stroke-width={2.8} />
    </>
  );
}

function Jellyfish() {
  return (
    <>
      <Strand
        d="M-9 0q-5 6-1 10t-2 9M-3 0q-3 7 0 11t0 9M3 0q4 6 1 10t1 8M9 0q5 5 2 9t3 8"
        colour="#ffd6ea"
        width={2}
        edge={2.4}
      />
      <path fill="#ff9ccb" d={`M-16 0q0-19 16-19T16 0${"q-4 5-8 0".repeat(4)}Z`} />
      <path {...LIGHT} d="M-12-7q1-8 10-9-6 4-7 10Z" />
      <path d="M-5-7h0M6-7h0" stroke-width={3} />
      <path d="M-2-4q2.5 2.5 5 0" />
    </>
  );
}

function Pufferfish() {
  return (
    <>
      <path fill={PAPER} d={spikes(16, 19.5, 14)} stroke-width={1} />
      <Mirrored>
        <path fill="#ff9a62" d="M13 3q8-7 10-4 1 6-2 10-3 1-8-6Z" />
      </Mirrored>
      <circle r={15} fill="#b5e07a" />
      <path {...LIGHT} d="M-13 5q13-5 26 0a14 14 0 0 1-26 0" fill-opacity={0.7} />
      <Eye x={-6} y={-4} size={4.6} />
      <Eye x={6} y={-4} size={4.6} />
      <path fill="#ff9a62" d="M-5 6q5-7 10 0-5 6-10 0H5" stroke-width={1.2} />
    </>
  );
}

function Octopus() {
  return (
    <>
      <Mirrored>
        <Strand d="M6 2q8 7 13 2t-1-9M4 5q4 13 13 11" colour="#c58cf5" width={4.2} />
      </Mirrored>
      <Strand d="M0 5q-3 9 1 14" colour="#c58cf5" width={4.2} />
      <path fill="#c58cf5" d="M-9 6Q-14-2-13-9a13 13 0 0 1 26 0q1 7-4 15" />
      <path {...LIGHT} d="M-10-11q2-8 10-8-5 3-7 9Z" />
      <Eye x={-5} y={-4} size={3.8} />
      <Eye x={5} y={-4} size={3.8} />
      <path d="M-9-10l6 3M9-10 3-7M-2 3q2-1.5 4 0" />
    </>
  );
}

export function Shark() {
  return (
    <>
      <path fill="#a9bfd6" d="M-14 3-24-12q1 13 0 24ZM-4-8q2-12 10-14-1 7 3 13Z" />
      <path fill="#a9bfd6" d="M-17 2Q-4-13 12-10q10 2 13 8Q19 14 4 14-9 14-17 2Z" />
      <path fill={PAPER} stroke="none" d="M-11 7Q4 3 23 0 17 13 4 13q-9 0-15-6" />
      <path fill="#8f1d2c" d="M6 3 22 1Q18 10 11 9 7 8 6 3Z" />
      <path fill="#fff" d="M7 3l2.5 4L12 2.5 14.5 6l2-4 2.5 3 2-4Z" stroke-width={0.7} />
      <path fill="#a9bfd6" d="M-5 7q-2 7-6 11 9-1 12-9" />
      <path d="M10-7l6 2M-1-3v4M-4-2v3" />
      <path d="M13-3.5h0" stroke-width={2.8} />
    </>
  );
}

function Anglerfish() {
  return (
    <>
      <circle cx={16} cy={-22} r={9} fill="#fff3b0" fill-opacity={0.3} stroke="none" />
      <path d="M0-14q3-17 15-11" stroke="#8fe3c0" />
      <circle cx={16} cy={-22} r={3.8} fill={GOLD} />
      <path fill="#3fa98a" d="M-14 2-24-7q3 9 0 17ZM-12-8l-2-8 7 2 2-6 5 6Z" />
      <path fill="#5ccfa3" d="M-17 2Q-14-15 3-15q13 0 17 12l3 10Q17 18 2 18-13 17-17 2Z" />
      <path fill={NIGHT} d="M-3 2Q9 1 20-3l3 10Q5 16-3 2Z" />
      <path fill="#fff" stroke="none" d="M0 2l3 5 2-5.5L8 7l2-6.5L14 5l1-6 4 4 1-6ZM7 11l3-5 2 5 4-6 1 4 5-7 1 5Z" />
      <Eye x={6} y={-7} size={4} />
      <path d="M1-12l10 3M-11 3q3 5 6 5" />
    </>
  );
}

/** From 1 to 11, each with where it is on its card. */
export const CREATURES = [
  { Creature: Starfish, x: 3, y: 13 },
  { Creature: Crab, x: 0, y: 14 },
  { Creature: Duck, x: 1, y: 9 },
  { Creature: Boat, x: 6, y: -1 },
  { Creature: Fish, x: 1, y: 21 },
  { Creature: Turtle, x: -2, y: 18 },
  { Creature: Jellyfish, x: 3, y: 15 },
  { Creature: Pufferfish, x: 2, y: 15 },
  { Creature: Octopus, x: 1, y: 15 },
  { Creature: Shark, x: 0, y: 17 },
  { Creature: Anglerfish, x: 1, y: 17 },
];
