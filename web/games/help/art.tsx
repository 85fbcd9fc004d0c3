/** The cards. Each is drawn 60 wide around the origin and then scaled. On a number, the water rises with the value. */

import { At, Box, Illustration, Scaled, Text } from "../../shared/drawing.tsx";
import { SPECIALS } from "./cards.ts";
import { CARD_SHAPE } from "./layout.ts";
import { cardName } from "./words.ts";

const ARROW = "M-17-12H6v-7L19-8.5 6 2v-7h-23Z";
const WAVES = "q4.5-5 9 0t9 0".repeat(3);

/** A joker's `value` is what it stands for. */
export function Face({ card, width, value }: { card: string; width: number; value?: number }) {
  return (
    <Scaled by={width / 60}>
      <g class={`card card-${card}`}>
        <Box width={60} height={84} rx={7} class="paper" />
        {SPECIALS.includes(card) ? <Special card={card} value={value} /> : <Numeral value={Number(card)} />}
      </g>
    </Scaled>
  );
}

function Numeral({ value }: { value: number }) {
  const water = `hsl(${186 + value * 3.5}, 78%, ${86 - value * 1.2}%)`;
  return (
    <>
      <path d={`M-27 ${33 - value * 4.6}${WAVES}V35q0 4-4 4H-23q-4 0-4-4Z`} fill={water} />
      <Text size={36} x={-1} y={4} letter-spacing={-2}>
        {value}
      </Text>
      <Text size={13} x={-25} y={-31} text-anchor="start">
        {value}
      </Text>
    </>
  );
}

function Special({ card, value }: { card: string; value?: number }) {
  return (
    <>
      <Box width={54} height={78} rx={5} class="ground" />
      <g class="symbol" transform={value ? "translate(0 -22) scale(0.6)" : "translate(0 -8)"}>
        <Sign card={card} />
      </g>
      {value ? (
        <Text size={34} x={-1} y={14} letter-spacing={-2}>
          {value}
        </Text>
      ) : (
        <Text size={12.5} y={27}>
          {cardName(card)}
        </Text>
      )}
    </>
  );
}

export function Sign({ card }: { card: string }) {
  switch (card) {
    case "joker":
      return (
        <>
          <path d="M-13 11C-13 2-15-3-20-3-17-11-9-10-5-2-6-9-4-14 0-18 4-14 6-9 5-2 9-10 17-11 20-3 15-3 13 2 13 11Z" />
          <Box width={28} height={5} rx={2} y={13} />
          <circle class="bell" cx={-20} cy={1} r={3.2} />
          <circle class="bell" cx={0} cy={-20} r={3.2} />
          <circle class="bell" cx={20} cy={1} r={3.2} />
        </>
      );
    case "switch":
      return (
        <>
          <path d={ARROW} transform="translate(0 -2)" />
          <path d={ARROW} transform="rotate(180) translate(0 -2)" />
        </>
      );
    case "zap":
      return <path d="M7-23-14 3H-2L-7 22 14-6H2Z" />;
    default:
      return (
        <>
          <path d="M-8-20H8L20-8V8L8 20H-8L-20 8V-8Z" />
          <Box width={26} height={8} rx={2} class="bar" />
        </>
      );
  }
}

export function Back({ width }: { width: number }) {
  return (
    <Scaled by={width / 60}>
      <g class="card card-back">
        <Box width={60} height={84} rx={7} class="paper" />
        <Box width={53} height={77} rx={5} class="ground" />
        <Lifebuoy radius={19} />
      </g>
    </Scaled>
  );
}

export function Lifebuoy({ radius }: { radius: number }) {
  return (
    <g transform={`scale(${radius / 20})`} fill="none" stroke-width={10}>
      <circle r={15} stroke="#fffaf0" />
      <circle r={15} stroke="#d8402f" pathLength={8} stroke-dasharray={1} stroke-dashoffset={0.5} />
    </g>
  );
}

/** The outline of a card, where one could lie. */
export function Outline({ width, kind }: { width: number; kind: string }) {
  return <Box width={width} height={width * CARD_SHAPE} rx={width / 9} class={kind} />;
}

export function Emblem() {
  return (
    <Illustration width={240} height={120}>
      {["3", "7", "joker", "11"].map((card, index) => (
        <g key={card} transform={`translate(104 230) rotate(${(index - 1.5) * 11}) translate(0 -172)`}>
          <Face card={card} width={52} />
        </g>
      ))}
      <At x={196} y={84}>
        <Lifebuoy radius={26} />
      </At>
    </Illustration>
  );
}
