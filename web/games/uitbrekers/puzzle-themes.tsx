/** A picture for each theme of the puzzles in De Uitbrekers. */

import type { ComponentChildren } from "preact";
import { At, Illustration, Scaled } from "../../shared/drawing.tsx";
import { CrewedBoat } from "./art/boats.tsx";
import { Convict, FlatConvict, type Mood } from "./art/convict.tsx";
import { Road, Stones } from "./art/landscape.tsx";
import { Cube } from "./art/tokens.tsx";
import { WHITE } from "./pieces.ts";
import type { Die, Disc } from "./types.ts";

const SIDE = 92;

function Night({ ground, children }: { ground: string; children: ComponentChildren }) {
  return (
    <Illustration width={SIDE} height={SIDE}>
      <rect width={SIDE} height={SIDE} fill="var(--sky)" />
      <rect y={36} width={SIDE} height={SIDE} fill={ground} />
      <At x={SIDE / 2} y={SIDE / 2}>
        {children}
      </At>
    </Illustration>
  );
}

/** A stretch of path with a field at each of these places. */
function Path({ fields, children }: { fields: number[]; children: ComponentChildren }) {
  return (
    <Night ground="var(--grass)">
      <Road course="M-50 24H50" width={22} />
      <Stones at={fields.map((x) => ({ x, y: 24 }))} radius={17} />
      {children}
    </Night>
  );
}

function Standing({ colour, mood, x = 0, y = 10 }: { colour: Disc; mood?: Mood; x?: number; y?: number }) {
  return (
    <At x={x} y={y}>
      <Convict colour={colour} radius={17} mood={mood} stands />
    </At>
  );
}

function Thrown({
  colour,
  pips,
  x,
  y,
  size = 34,
}: {
  colour: Die;
  pips?: number;
  x: number;
  y: number;
  size?: number;
}) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${x / 2})`}>
      <Cube colour={colour} size={size} pips={pips} />
    </g>
  );
}

export const PICTURES = {
  right_dice: (
    <Night ground="var(--wood)">
      <Thrown colour={WHITE} x={0} y={-19} />
      <Thrown colour="red" x={-21} y={17} />
      <Thrown colour="blue" x={21} y={17} />
    </Night>
  ),
  holding_back: (
    <Path fields={[-20, 22]}>
      <Standing colour="orange" mood="startled" x={-20} />
      <Thrown colour={WHITE} pips={4} x={20} y={-13} size={30} />
    </Path>
  ),
  covering: (
    <Path fields={[0]}>
      <At y={26}>
        <FlatConvict colour="blue" radius={19} />
      </At>
      <Standing colour="red" mood="glad" y={1} />
    </Path>
  ),
  clear_way: (
    <Path fields={[-22, 20]}>
      <Thrown colour="yellow" pips={6} x={-23} y={-15} size={28} />
      <Standing colour="yellow" mood="glad" x={20} />
    </Path>
  ),
  boarding: (
    <Night ground="var(--water)">
      <At x={1} y={12}>
        <Scaled by={0.82}>
          <CrewedBoat number={0} crew={["green", "purple"]} mood="glad" />
        </Scaled>
      </At>
    </Night>
  ),
  spoiling: (
    <Path fields={[-21, 21]}>
      <Standing colour="black" mood="sly" x={-21} />
      <Standing colour="green" mood="startled" x={21} />
    </Path>
  ),
};
