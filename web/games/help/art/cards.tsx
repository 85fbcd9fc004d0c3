/** The cards. Each is drawn 60 wide around the origin and then scaled. On a number, the water rises with the value. */

import { useMemo } from "preact/hooks";
import { At, Box, Text } from "../../../shared/drawing.tsx";
import { range } from "../../../shared/lists.ts";
import { CARD_SHAPE } from "../cards.ts";
import { cardName } from "../words.ts";
import { CREATURES } from "./creatures.tsx";
import { FOAM, Ink, NIGHT, PAPER, SAND, waves } from "./ink.tsx";
import { Bubbles, CLOUD, Lifebuoy, Sun } from "./props.tsx";
import { SIGNS, Sign } from "./signs.tsx";

/** The end of a path that has crossed the picture to its right edge: it goes round the bottom corners. */
const TO_THE_BOTTOM = "V35q0 4-4 4H-23q-4 0-4-4Z";
const RAYS = "M0-6-9-39H9ZM0-6 27-35v18ZM0-6 27 5v18ZM0-6 9 27H-9ZM0-6-27 23V5ZM0-6-27-17v-18Z";

interface CardProps {
  card: string;
  width: number;
  /** What a joker stands for. */
  value?: number;
}

export function Card({ card, width, value }: CardProps) {
  const name = cardName(card);
  const picture = useMemo(() => {
    if (!SIGNS[card]) return <Numeral value={Number(card)} />;
    return value ? <Numeral value={value} isJoker /> : <Special card={card} name={name} />;
  }, [card, value, name]);
  return (
    <g class={`card card-${card}`} transform={`scale(${width / 60})`}>
      <Paper />
      {picture}
    </g>
  );
}

function Paper() {
  return (
    <>
      <rect x={-30} y={-39} width={60} height={84.5} rx={7} fill={NIGHT} opacity={0.35} />
      <Box width={60} height={84} rx={7} fill={PAPER} stroke={NIGHT} stroke-width={1.5} />
    </>
  );
}

function Numeral({ value, isJoker }: { value: number; isJoker?: boolean }) {
  const { Creature, x, y } = CREATURES[value - 1];
  const surface = 31 - value * 6;
  const water = isJoker ? SIGNS.joker.colour : `hsl(${174 + value * 4.6}, ${62 + value}%, ${70 - value * 3.3}%)`;
  const sky = isJoker ? "#e6d6ff" : value < 7 ? `hsl(44, 100%, ${90 - value}%)` : `hsl(222, 36%, ${128 - value * 6}%)`;
  return (
    <>
      <Box width={54} height={78} rx={4} fill={sky} />
      {value < 7 && !isJoker && (
        <At x={13} y={-26}>
          {value < 5 ? <Sun radius={7} /> : <path d={CLOUD} fill="#fff" transform="scale(0.42)" />}
        </At>
      )}
      <path d={`M-27 ${surface}${waves(4, 13.5, 2.6)}${TO_THE_BOTTOM}`} fill={water} />
      <path d={`M-27 ${surface}${waves(4, 13.5, 2.6)}`} fill="none" stroke={FOAM} stroke-width={1.8} />
      <path
        d={`M-27 33q13-5 27-1t27-2${TO_THE_BOTTOM}`}
        {...(value < 7 && !isJoker ? { fill: SAND } : { fill: NIGHT, opacity: 0.25 })}
      />
      {value > 7 && (
        <At x={value > 10 ? 19 : 17} y={surface + 22}>
          {value < 11 && <Bubbles />}
        </At>
      )}
      {isJoker ? (
        <g transform="translate(3 15) scale(0.8)">
          <Sign card="joker" />
        </g>
      ) : (
        <Ink width={1.5} transform={`translate(${x} ${y})`}>
          <Creature />
        </Ink>
      )}
      <Lettering size={value > 9 ? 29 : 34} x={value > 9 ? -11 : -13.5} y={-22} letter-spacing={value > 9 ? -1.5 : 0}>
        {value}
      </Lettering>
    </>
  );
}

function Special({ card, name }: { card: string; name: string }) {
  return (
    <>
      <Box width={54} height={78} rx={4} fill={SIGNS[card].colour} />
      <path d={RAYS} fill="#fff" opacity={0.14} />
      <At y={-9}>
        <Sign card={card} />
      </At>
      <path d={`M-27 21${waves(4, 13.5, 2)}${TO_THE_BOTTOM}`} fill={NIGHT} />
      <Text size={14} y={30.5} fill="#fff">
        {name}
      </Text>
    </>
  );
}

/** White figures with a dark edge, which can be read on any ground. */
export function Lettering(props: Parameters<typeof Text>[0]) {
  return (
    <Text
      fill="#fff"
      stroke={NIGHT}
      stroke-width={props.size / 7}
      stroke-linejoin="round"
      paint-order="stroke"
      {...props}
    />
  );
}

const BACK = (
  <>
    <Paper />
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
