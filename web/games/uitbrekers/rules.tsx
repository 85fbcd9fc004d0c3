/** The pictures in the rules of De Uitbrekers, for one table's options. */

import type { ComponentChildren } from "preact";
import { At, Illustration, Text } from "../../shared/drawing.tsx";
import { range } from "../../shared/lists.ts";
import { Boat, Convict, Cube, Token } from "./art.tsx";
import { BOAT_OF_BERTH } from "./layout.ts";
import { COLOURS, WHITE } from "./pieces.ts";
import type { UitbrekersView } from "./types.ts";

function BoatsFigure({ values }: { values: number[] }) {
  const middle = (boat: number) => 56 + boat * 102 - (boat === 3 ? 20 : 0);
  return (
    <Illustration width={378} height={86}>
      {values.map((value, boat) => (
        <At key={boat} x={middle(boat)} y={42}>
          <Boat number={boat} value={value} />
        </At>
      ))}
      {COLOURS.map((colour, berth) => (
        <At key={colour} x={middle(BOAT_OF_BERTH[berth]) + (berth === 6 ? 0 : berth % 2 ? 21 : -21)} y={38}>
          <Convict colour={colour} radius={17} />
        </At>
      ))}
    </Illustration>
  );
}

function DiceFigure() {
  return (
    <Illustration width={220} height={60}>
      {(["red", "green", "blue", WHITE] as const).map((colour, index) => (
        <At key={colour} x={34 + index * 50} y={30}>
          <Cube colour={colour} size={36} />
        </At>
      ))}
    </Illustration>
  );
}

/** A stretch of path, with a die before it and, by field, pieces on it. */
function PathFigure({ die, pieces }: { die: ComponentChildren; pieces: ComponentChildren[] }) {
  return (
    <Illustration width={324} height={76}>
      <rect class="island" x={-9} y={-9} width={350} height={90} />
      <path class="road" d="M100 36H330" stroke-width={26} />
      <At x={36} y={38}>
        {die}
      </At>
      {range(5).map((field) => (
        <At key={field} x={100 + field * 48} y={36}>
          <circle class="stone" r={18} />
          {pieces[field]}
        </At>
      ))}
    </Illustration>
  );
}

export function figures(options: UitbrekersView["options"]) {
  const skips = options.counting === "skip_occupied";
  const arrow = (sign: string) => (
    <Text size={20} class="count">
      {sign}
    </Text>
  );
  const stack = (
    <>
      <At y={16}>
        <Token colour="blue" radius={9} />
      </At>
      <At y={-9}>
        <Convict colour="red" radius={18} />
      </At>
    </>
  );
  const skipped = skips ? [<Convict key="skipped" colour="green" radius={18} />] : [];
  const pulled = <Convict colour="black" radius={18} />;
  return {
    aim: <BoatsFigure values={options.boat_values} />,
    dice: <DiceFigure />,
    move: (
      <PathFigure
        die={<Cube colour="red" size={38} pips={3} />}
        pieces={[arrow("→"), ...skipped, arrow("→"), arrow("→"), stack]}
      />
    ),
    white: (
      <PathFigure die={<Cube colour={WHITE} size={38} pips={2} />} pieces={[null, pulled, arrow("←"), arrow("←")]} />
    ),
  };
}
