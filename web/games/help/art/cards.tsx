/** The cards. Each is drawn 60 wide around the origin and then scaled. On a number, the water rises with the value. */

import type { ComponentChildren } from "preact";
import { At, Box, Text } from "../../../shared/drawing.tsx";
import { range } from "../../../shared/lists.ts";
import { memo } from "../../../table/memo.tsx";
import { CARD_SHAPE } from "../cards.ts";
import { cardName } from "../words.ts";
import { CREATURES } from "./creatures.tsx";
import { circles, FOAM, Ink, NIGHT, PAPER, SAND, SHADE, waves } from "./ink.tsx";
import { Numeral } from "./numeral.tsx";
import { Bubbles, CLOUD, Lifebuoy, Sun } from "./props.tsx";
import { SIGNS, Sign } from "./signs.tsx";

/** The end of a path that has crossed the picture to its right edge: it goes round the bottom corners. */
const TO_THE_BOTTOM = "V35q0 4-4 4H-23q-4 0-4-4Z";
const RAYS = "M0-6-9-39H9ZM0-6 27-35v18ZM0-6 27 5v18ZM0-6 9 27H-9ZM0-6-27 23V5ZM0-6-27-17v-18Z";
const CAP = "M-12 30Q-12 17-20 16-13 8-6 19-6 9 0 4 6 9 6 19 13 8 20 16 12 17 12 30Z";
const BELLS = `${circles([-20, 18, 3], [0, 4, 3], [20, 18, 3])}M-13 28h26v5h-26Z`;

interface CardProps {
  card: string;
  width: number;
  /** What a joker stands for. */
  value?: number;
}

export const Card = memo(({ card, width, value }: CardProps) => (
  <g class={`card card-${card}`} transform={`scale(${width / 60})`}>
    {PAPER_WITH_SHADOW}
    <Picture card={card} value={value} />
  </g>
));

const Picture = memo(({ card, value }: Omit<CardProps, "width">) => {
  if (!SIGNS[card]) return <Seaside value={Number(card)} />;
  if (!value) return <Special card={card} />;
  return (
    <JokerWater value={value}>
      <g transform="translate(3 15) scale(0.8)">
        <Sign card="joker" />
      </g>
    </JokerWater>
  );
});

/** A value that a joker could stand for. Up to eleven appear at one touch, so it has no picture. */
export const JokerValue = memo(({ value, width }: { value: number; width: number }) => (
  <g transform={`scale(${width / 60})`}>
    {PAPER_WITH_SHADOW}
    <JokerWater value={value}>
      <Ink width={1.5}>
        <path d={CAP} fill="#ff8a73" />
        <path d={BELLS} fill={PAPER} />
      </Ink>
    </JokerWater>
  </g>
));

const PAPER_WITH_SHADOW = (
  <>
    <rect x={-30} y={-39} width={60} height={84.5} rx={7} fill={NIGHT} fill-opacity={0.35} />
    <rect x={-30} y={-42} width={60} height={84} rx={7} fill={PAPER} stroke={NIGHT} stroke-width={1.5} />
  </>
);

/** The colours of the sky and the water at this value. */
export function tintsOf(value: number) {
  return {
    sky: value < 7 ? `hsl(44, 100%, ${90 - value}%)` : `hsl(222, 36%, ${128 - value * 6}%)`,
    water: `hsl(${174 + value * 4.6}, ${62 + value}%, ${70 - value * 3.3}%)`,
  };
}

interface TideProps {
  value: number;
  sky: string;
  water: string;
  children: ComponentChildren;
}

function Tide({ value, sky, water, children }: TideProps) {
  const surface = `M-27 ${31 - value * 6}${waves(4, 13.5, 2.6)}`;
  return (
    <>
      <Box width={54} height={78} rx={4} fill={sky} />
      <path d={surface + TO_THE_BOTTOM} fill={water} />
      <path d={surface} fill="none" stroke={FOAM} stroke-width={1.8} />
      {children}
      <Numeral value={value} x={value > 9 ? -10.5 : -13.5} y={-21.5} />
    </>
  );
}

function JokerWater(props: Pick<TideProps, "value" | "children">) {
  return <Tide {...props} sky="#e6d6ff" water={SIGNS.joker.colour} />;
}

function Seaside({ value }: { value: number }) {
  const { Creature, x, y } = CREATURES[value - 1];
  return (
    <Tide value={value} {...tintsOf(value)}>
      {value < 5 && <Sun x={14} y={-26} radius={7} />}
      {(value === 5 || value === 6) && <path d={CLOUD} fill="#fff" transform="translate(13 -26) scale(0.42)" />}
      {value > 7 && value < 11 && <Bubbles x={17} y={53 - value * 6} />}
      <path d={`M-27 33q13-5 27-1t27-2${TO_THE_BOTTOM}`} {...(value < 7 ? { fill: SAND } : SHADE)} />
      <Ink width={1.5} transform={`translate(${x} ${y})`}>
        <Creature />
      </Ink>
    </Tide>
  );
}

function Special({ card }: { card: string }) {
  return (
    <>
      <Box width={54} height={78} rx={4} fill={SIGNS[card].colour} />
      <path d={RAYS} fill="#fff" fill-opacity={0.14} />
      <At y={-9}>
        <Sign card={card} />
      </At>
      <path d={`M-27 21${waves(4, 13.5, 2)}${TO_THE_BOTTOM}`} fill={NIGHT} />
      <Text size={14} y={30.5} fill="#fff">
        {cardName(card)}
      </Text>
    </>
  );
}

const BACK = (
  <>
    {PAPER_WITH_SHADOW}
    <Box width={54} height={78} rx={4} fill="var(--dusk)" />
    <path
      d={range(7)
        .map((line) => `M-27 ${line * 11 - 35}${waves(5, 10.8, 2.6)}`)
        .join("")}
      fill="none"
      stroke="var(--sea)"
      stroke-width={1.5}
    />
    <Lifebuoy radius={19} />
  </>
);

export function Back({ width }: { width: number }) {
  return (
    <g class="card card-back" transform={`scale(${width / 60})`}>
      {BACK}
    </g>
  );
}

/** A back too small for its pattern. */
export function SmallBack({ width }: { width: number }) {
  return (
    <g transform={`scale(${width / 20})`}>
      <Box width={20} height={28} rx={3} fill={PAPER} stroke={NIGHT} stroke-width={1.3} />
      <Box width={16} height={24} rx={1.5} fill="var(--dusk)" />
      <circle r={4.5} fill="none" stroke="var(--buoy)" stroke-width={3} />
    </g>
  );
}

/** A card too small for its picture: only its number or its sign. */
export function SmallCard({ card, width }: CardProps) {
  return (
    <g class={`card card-${card}`} transform={`scale(${width / 24})`}>
      <Box width={24} height={28} rx={4} fill={SIGNS[card]?.colour ?? PAPER} stroke={NIGHT} stroke-width={1.5} />
      {SIGNS[card] ? (
        <g transform="scale(0.43)">
          <Sign card={card} />
        </g>
      ) : (
        <Text size={18} fill={NIGHT}>
          {card}
        </Text>
      )}
    </g>
  );
}

/** The outline of a card. Its `kind` is a class. */
export function Outline({ width, kind }: { width: number; kind: string }) {
  return <Box width={width} height={width * CARD_SHAPE} rx={width / 9} class={kind} />;
}

/** Marks where a picked card can go. The gold has a dark edge, so that it shows on sand too. */
export function TargetMark({ width, height = width * CARD_SHAPE }: { width: number; height?: number }) {
  const box = { width, height, rx: Math.min(14, width / 9) };
  return (
    <>
      <Box {...box} class="target-edge" />
      <Box {...box} class="target" />
    </>
  );
}
