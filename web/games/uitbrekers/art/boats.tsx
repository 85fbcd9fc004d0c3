/** The four boats, from the finest to the most desperate. A boat's origin is the middle of its rail. */

import { At, Text } from "../../../shared/drawing.tsx";
import type { Point } from "../../../shared/geometry.ts";
import { oval } from "../../../shared/geometry.ts";
import type { Disc } from "../types.ts";
import { Convict, type Mood, WAIST } from "./convict.tsx";

/** The room that each boat needs beside the others. */
export const BOAT_WIDTHS = [96, 96, 96, 68];
export const CREW_RADIUS = 18;

/** Where a convict sits, from the boat's origin. */
export function berthIn(boat: number, place: number): Point {
  return { x: boat === 3 ? 0 : place ? 20 : -20, y: (-WAIST * CREW_RADIUS) / 20 - 1 };
}

function Speedboat() {
  return (
    <>
      <path d="M-46 4h-3v15h5" fill="none" />
      <rect x={-52} y={-9} width={12} height={15} rx={4} fill="#7f8db8" />
      <path d="M30 0 34-13 45-2Z" fill="var(--foam)" />
      <path d="M-42 0H30L49-3Q44 16 26 22H-39Z" fill="var(--buoy)" />
      <path d="M-42 0H30L49-3 47 3 30 5H-41.3Z" fill="var(--paper)" />
      <path d="M17 11Q30 12 42 10 37 17 29 19 20 17 17 11Z" fill="var(--paper)" stroke-width={1.3} />
      <path d="m20 12 3 4 3-4 3 5 3-5 3 4 3-4" fill="none" stroke-width={1.1} />
      <path class="gleam" d="M-35 10h16" />
    </>
  );
}

function SailingBoat() {
  return (
    <>
      <path d="M1-50Q30-38 40-8H1Z" fill="var(--paper)" />
      <path d="M-2-44Q-24-34-38-8H-2Z" fill="var(--sand)" />
      <path d="m7-38 9 2-2 8-9-2Z" fill="var(--buoy)" stroke-width={1.2} />
      <path d="M0 0V-56l-13 4 13 4" fill="var(--buoy)" />
      <path d="M-46-4Q-38 0-30 0H30Q38 0 47-5 42 22 26 22H-26Q-42 22-46-4Z" fill="#39b5b0" />
      <path d="M-42 6H42" stroke="var(--paper)" stroke-width={2.5} />
      <path d={oval(-24, 14, 2.8) + oval(24, 14, 2.8)} fill="var(--sand)" stroke-width={1.3} />
    </>
  );
}

function RowingBoat() {
  return (
    <>
      <path d="M41-2 44-27h-6v4" fill="none" />
      <rect x={34} y={-23} width={8} height={9} rx={2} fill="#ffe9a8" stroke-width={1.5} />
      <path d="M-45-3Q-36 0-28 0H28Q36 0 45-4 41 22 22 22H-24Q-42 22-45-3Z" fill="#c8854a" />
      <path d="M-42 7H42M-37 14.5H37" stroke="#8a532b" stroke-width={1.4} />
      <path d="m19 8 13-2 1 8-13 2Z" fill="var(--sand)" stroke-width={1.3} />
      <path d="M-20-1-31 11-38 14-45 24-39 28-31 19-29 13-17 1Z" fill="var(--sand)" stroke-width={1.5} />
    </>
  );
}

function Bathtub() {
  return (
    <>
      <path d="M-25 0V-34Q-25-43-16-41" fill="none" stroke-width={5} />
      <path d="M-25 0V-34Q-25-43-16-41" fill="none" stroke="#c3cde6" />
      <path d="M-18-36Q-18-46-9-43Z" fill="#c3cde6" stroke-width={1.5} />
      <path d="M18-7q2 2 5 0-2-8 4-8 4 0 4 5 0 9-7 9-6 0-6-6Z" fill="#ffe14a" stroke-width={1.4} />
      <path d="m31-12 4 1.5-4 1.5Z" fill="var(--buoy)" stroke-width={1} />
      <path d="M-28 2H28Q28 22 14 22H-14Q-28 22-28 2Z" fill="#e4ebf7" />
      <rect x={-32} y={-1} width={64} height={6} rx={3} fill="var(--paper)" />
    </>
  );
}

const HULLS = [Speedboat, SailingBoat, RowingBoat, Bathtub];

/** A boat, counted from 0. The lifebuoy on its side says what it is worth. */
export function Boat({ number, value }: { number: number; value?: number }) {
  const [Hull, half] = [HULLS[number], BOAT_WIDTHS[number] / 2 - 6];
  return (
    <g class="inked">
      <path class="shade" d={oval(0, 23, half, 5)} />
      <Hull />
      <path class="wash" d={`M${3 - half} 22${"q4 3 8 0".repeat(Math.round(half / 4) - 1)}`} />
      {value !== undefined && (
        <At y={13}>
          <circle r={12} fill="var(--paper)" />
          <circle r={10} fill="none" stroke="var(--buoy)" stroke-width={2.4} stroke-dasharray="6 9.7" />
          <Text size={value > 9 ? 12 : 16} class="dark">
            {value}
          </Text>
        </At>
      )}
    </g>
  );
}

export function CrewedBoat({ crew, mood, ...boat }: { number: number; value?: number; crew: Disc[]; mood?: Mood }) {
  return (
    <>
      <Boat {...boat} />
      {crew.map((colour, place) => (
        <At key={colour} {...berthIn(boat.number, place)}>
          <Convict colour={colour} radius={CREW_RADIUS} mood={mood} />
        </At>
      ))}
    </>
  );
}
