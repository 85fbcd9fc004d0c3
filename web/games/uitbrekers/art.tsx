/** Convicts, dice and boats. Every colour has a symbol, so that none of them has to be told by colour alone. */

import { At, Box, Illustration, Scaled, Text } from "../../shared/drawing.tsx";
import { COLOURS, WHITE } from "./pieces.ts";
import type { Die, Disc } from "./types.ts";

/** Each fits a circle of radius 10. */
const SYMBOLS: Record<Die, string> = {
  red: "M0 9C-13-1-9-9-4.5-8.5-2.5-8.3-.8-7 0-5 .8-7 2.5-8.3 4.5-8.5 9-9 13-1 0 9Z",
  orange: "M0-9.5 9.5 7.5H-9.5Z",
  yellow: "M0-10 2.9-3.6 9.8-2.9 4.6 1.8 6.1 8.7 0 5.2-6.1 8.7-4.6 1.8-9.8-2.9-2.9-3.6Z",
  green: "M-3.2-9h6.4v5.8H9v6.4H3.2V9h-6.4V3.2H-9v-6.4h5.8Z",
  blue: "M-7-7H7V7H-7Z",
  purple: "M3-9A9.3 9.3 0 1 0 8.5 4.5 7.8 7.8 0 0 1 3-9Z",
  black: "M0-8.5a8.5 8.5 0 1 0 .01 0ZM0-4a4 4 0 1 1-.01 0Z",
  white: "M-10 0-1-8.5v5H9v7H-1v5Z",
};

const PIP_SPOTS = ["4", "26", "246", "0268", "02468", "023568"]; // in a square of nine, read like a page

function Mark({ colour, size }: { colour: Die; size: number }) {
  return <path class="mark" d={SYMBOLS[colour]} fill-rule="evenodd" transform={`scale(${size / 10})`} />;
}

/** A convict's disc, with striped cap and watchful eyes. */
export function Convict({ colour, radius }: { colour: Disc; radius: number }) {
  const glance = (COLOURS.indexOf(colour) % 3) - 1;
  return (
    <g class={`piece ${colour}`} transform={`scale(${radius / 20})`}>
      <circle class="shade" r={20} cy={2} />
      <circle class="body" r={20} />
      <path class="cap" d="M-17.3-10a20 20 0 0 1 34.6 0Z" />
      <path class="stripes" d="M-10-10v-7M-3.4-10v-9.5M3.4-10v-9.5M10-10v-7" />
      {[-6, 6].map((x) => (
        <At key={x} x={x}>
          <circle class="eye" cy={-4.5} r={3.4} />
          <circle class="pupil" cx={glance * 1.3} cy={-4.2} r={1.6} />
        </At>
      ))}
      <At y={9}>
        <Mark colour={colour} size={8.5} />
      </At>
    </g>
  );
}

/** A convict where there is room for the symbol only. */
export function Token({ colour, radius }: { colour: Die; radius: number }) {
  return (
    <g class={`piece ${colour}`}>
      <circle class="body" r={radius} />
      <Mark colour={colour} size={radius * 0.7} />
    </g>
  );
}

/** Before the roll a die shows its symbol; after it, its pips, with the symbol at a corner. */
export function Cube({ colour, size, pips }: { colour: Die; size: number; pips?: number | null }) {
  const spots = Array.from(pips ? PIP_SPOTS[pips - 1] : "", Number);
  return (
    <Scaled by={size / 40}>
      <g class={`piece ${colour}`}>
        <Box width={40} height={40} rx={9} class="shade" y={-17.5} />
        <Box width={40} height={40} rx={9} class="body" />
        {!pips && <Mark colour={colour} size={11} />}
        {spots.map((spot) => (
          <circle key={spot} class="mark" r={3.7} cx={((spot % 3) - 1) * 10} cy={(Math.floor(spot / 3) - 1) * 10} />
        ))}
      </g>
      {spots.length > 0 && (
        <At x={21} y={-16}>
          <Token colour={colour} radius={8} />
        </At>
      )}
    </Scaled>
  );
}

function Launch() {
  return (
    <>
      <path d="M-47 10H40l9-5C44 22 36 30 24 30H-43Z" fill="#f4f6f8" />
      <path d="M-46 14H45l-2 4H-45Z" fill="#d8402f" />
      <Box width={7} height={18} rx={2} x={-49} y={2} fill="#3a444b" />
    </>
  );
}

function SailingBoat() {
  return (
    <>
      <path d="M1-34V6H36Q28-20 1-34ZM-2-28V6H-30Z" fill="#fffaf0" />
      <path d="M-47 8Q0 14 47 8 42 30 28 30H-28Q-42 30-47 8Z" fill="#1c3563" />
    </>
  );
}

function RowingBoat() {
  return (
    <>
      <path d="M-46 7Q0 16 46 7 42 30 24 30H-24Q-42 30-46 7Z" fill="#a86b35" />
      <path d="M-42 19Q0 25 42 19M-30 10-45 32M30 10 45 32" fill="none" stroke-width={2.5} stroke-linecap="round" />
    </>
  );
}

function Tub() {
  return (
    <>
      <path d="M-25 9H25L20 30H-20Z" fill="#aab4ba" />
      <Box width={54} height={5} rx={2.5} y={7} fill="#d5dce0" />
    </>
  );
}

/** A boat, from 0, with what it is worth on its side. */
export function Boat({ number, value }: { number: number; value: number }) {
  const Hull = [Launch, SailingBoat, RowingBoat, Tub][number];
  return (
    <>
      <g class="hull">
        <Hull />
      </g>
      <At y={25}>
        <circle class="coin" r={10.5} />
        <Text size={value > 9 ? 11 : 14} class="dark">
          {value}
        </Text>
      </At>
    </>
  );
}

/** A convict in a line of text or a table. */
export function InlineToken({ colour, label, kind }: { colour: Disc; label: string; kind: string }) {
  return (
    <svg class={`inline-token ${kind}`} viewBox="-11 -11 22 22" role="img" aria-label={label}>
      <circle class="halo" r={11} />
      <Token colour={colour} radius={8.5} />
    </svg>
  );
}

export function Emblem() {
  const convict = (colour: Disc, radius: number, x: number, y: number) => (
    <At x={x} y={y}>
      <Convict colour={colour} radius={radius} />
    </At>
  );
  return (
    <Illustration width={240} height={120}>
      <path class="island" d="M-5-5H128Q150 40 122 70T128 125H-5Z" />
      <path class="road" d="M-5 92Q40 100 56 70T125 52" stroke-width={26} />
      {convict("purple", 18, 30, 90)}
      {convict("yellow", 18, 88, 48)}
      <At x={32} y={28}>
        <Cube colour="blue" size={30} pips={5} />
      </At>
      <At x={94} y={98}>
        <Cube colour={WHITE} size={26} pips={3} />
      </At>
      <At x={185} y={68}>
        <Boat number={1} value={2} />
      </At>
      {convict("red", 17, 166, 66)}
      {convict("green", 17, 204, 66)}
    </Illustration>
  );
}
