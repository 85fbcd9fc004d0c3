/** A picture for each theme of the puzzles in Help! */

import type { ComponentChildren } from "preact";
import { At, Illustration } from "../../shared/drawing.tsx";
import { Card } from "./art/cards.tsx";
import { waves } from "./art/ink.tsx";
import { Lifebuoy } from "./art/props.tsx";

const SIDE = 92;

/** `depth` is the share of the picture that is under water. */
function Seaside({ depth, children }: { depth: number; children: ComponentChildren }) {
  return (
    <Illustration width={SIDE} height={SIDE}>
      <rect class="sky" width={SIDE} height={SIDE} />
      <path fill="var(--sea)" d={`M0 ${SIDE * (1 - depth)}${waves(4, SIDE / 4, 4)}V${SIDE}H0Z`} />
      <At x={SIDE / 2} y={SIDE / 2}>
        {children}
      </At>
    </Illustration>
  );
}

/** Cards as they are held. */
function Fan({ cards, width = 42 }: { cards: string[]; width?: number }) {
  return cards.map((card, place) => {
    const offset = place - (cards.length - 1) / 2;
    return (
      <g key={place} transform={`translate(${offset * 17} ${Math.abs(offset) * 3}) rotate(${offset * 13})`}>
        <Card card={card} width={width} />
      </g>
    );
  });
}

export const PICTURES = {
  stay_ready: (
    <Seaside depth={0.4}>
      <At x={-9} y={-4}>
        <Fan cards={["10"]} width={46} />
      </At>
      <At x={19} y={20}>
        <Lifebuoy radius={20} />
      </At>
    </Seaside>
  ),
  take_cover: (
    <Seaside depth={0.6}>
      <Fan cards={["no"]} width={50} />
    </Seaside>
  ),
  ease_the_row: (
    <Seaside depth={0.2}>
      <Fan cards={["2", "zap"]} />
    </Seaside>
  ),
  trade_up: (
    <Seaside depth={0.4}>
      <Fan cards={["joker", "switch"]} />
    </Seaside>
  ),
  raise_the_row: (
    <Seaside depth={0.66}>
      <Fan cards={["3", "5", "8"]} width={38} />
    </Seaside>
  ),
  set_a_trap: (
    <Seaside depth={0.88}>
      <Fan cards={["11"]} width={50} />
    </Seaside>
  ),
};
