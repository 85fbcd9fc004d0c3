/** The pictures in the rules of De Uitbrekers, for one table's options. */

import type { ComponentChildren } from "preact";
import { At, Illustration, Text } from "../../shared/drawing.tsx";
import { range } from "../../shared/lists.ts";
import { CrewedBoat } from "./art/boats.tsx";
import { Convict, FlatConvict, type Mood } from "./art/convict.tsx";
import { Grass, Ground, Road, Sea, Stones } from "./art/landscape.tsx";
import { scattered } from "./art/shapes.ts";
import { Cube } from "./art/tokens.tsx";
import { inRow } from "./layout.ts";
import { COLOURS, WHITE } from "./pieces.ts";
import type { Disc, UitbrekersView } from "./types.ts";

function BoatsFigure({ values }: { values: number[] }) {
  return (
    <Illustration width={378} height={96}>
      <Sea left={0} top={0} width={378} height={96} />
      {inRow({ left: 8, top: 62, width: 364 }).boats.map((spot, boat) => (
        <At key={boat} {...spot}>
          <CrewedBoat number={boat} value={values[boat]} crew={COLOURS.slice(2 * boat, 2 * boat + 2)} mood="glad" />
        </At>
      ))}
    </Illustration>
  );
}

function DiceFigure() {
  return (
    <Illustration width={220} height={60}>
      <rect class="tray" x={-9} y={-9} width={240} height={80} />
      {(["red", "green", "blue", WHITE] as const).map((colour, index) => (
        <At key={colour} x={34 + index * 50} y={29}>
          <Cube colour={colour} size={36} />
        </At>
      ))}
    </Illustration>
  );
}

/** A stretch of path, with a die before it and, by field, pieces on it. */
function PathFigure({ die, pieces }: { die: ComponentChildren; pieces: ComponentChildren[] }) {
  const land = { left: 0, top: 0, width: 324, height: 90 };
  const fields = range(5).map((field) => ({ x: 100 + field * 48, y: 62 }));
  return (
    <Illustration {...land}>
      <Ground {...land} fill="var(--grass)" />
      <Grass at={scattered(land, 900)} />
      <Road course="M90 62H330" width={27} />
      <Stones at={fields} radius={20} />
      <At x={36} y={48}>
        {die}
      </At>
      {fields.map((spot, field) => (
        <At key={field} {...spot}>
          {pieces[field]}
        </At>
      ))}
    </Illustration>
  );
}

function standing(colour: Disc, y: number, mood?: Mood) {
  return (
    <At y={y}>
      <Convict colour={colour} radius={19} mood={mood} stands />
    </At>
  );
}

function pip(count: number) {
  return (
    <Text size={16} y={-1} class="count">
      {count}
    </Text>
  );
}

export function figures(options: UitbrekersView["options"]) {
  const skipped = options.counting === "skip_occupied" ? [standing("green", -12)] : [];
  const stack = (
    <>
      <At y={8}>
        <FlatConvict colour="blue" radius={18} />
      </At>
      {standing("red", -20, "glad")}
    </>
  );
  const start = (colour: Disc) => <g class="idle">{standing(colour, -12)}</g>;
  return {
    aim: <BoatsFigure values={options.boat_values} />,
    dice: <DiceFigure />,
    move: (
      <PathFigure
        die={<Cube colour="red" size={38} pips={3} />}
        pieces={[start("red"), ...skipped, pip(1), pip(2), stack]}
      />
    ),
    white: (
      <PathFigure
        die={<Cube colour={WHITE} size={38} pips={3} />}
        pieces={[null, standing("black", -12, "startled"), pip(2), pip(1), start("black")]}
      />
    ),
  };
}
