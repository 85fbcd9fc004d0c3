/** Tokens and dice. Every colour has a symbol, so that none of them has to be told by colour alone. */

import { At, Box, Scaled } from "../../../shared/drawing.tsx";
import { oval } from "../../../shared/geometry.ts";
import { memo } from "../../../table/memo.tsx";
import type { Die, Disc } from "../types.ts";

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

export function Mark({ colour, size, x = 0, y = 0 }: { colour: Die; size: number; x?: number; y?: number }) {
  return <path class="mark" d={SYMBOLS[colour]} transform={`translate(${x} ${y}) scale(${size / 10})`} />;
}

/** A convict where there is room for the symbol only. */
export function Token({ colour, radius }: { colour: Die; radius: number }) {
  return (
    <g class={`piece ${colour}`}>
      <circle class="body rimmed" r={radius} stroke-width={radius > 9 ? 1.8 : 1.1} />
      <Mark colour={colour} size={radius * 0.68} />
    </g>
  );
}

/** A token in a bet. One that scores has a tick, and one that cannot score is faded and crossed out. */
export const Guess = memo(
  ({ colour, radius, is }: { colour: Disc; radius: number; is: "right" | "wrong" | "open" }) => {
    return (
      <g class={is} transform={`scale(${radius / 12})`}>
        <Token colour={colour} radius={is === "right" ? 12 : 10.5} />
        {is === "wrong" && <path class="miss" d="M-9 9 9-9" />}
        {is === "right" && <Tick x={8} y={-8} />}
      </g>
    );
  },
);

export function Tick({ x, y }: { x: number; y: number }) {
  return (
    <g class="inked" transform={`translate(${x} ${y})`}>
      <circle r={5.6} fill="#9df08a" stroke-width={1.3} />
      <path d="m-2.6.2 1.9 2 3.4-4.2" fill="none" stroke-width={1.7} />
    </g>
  );
}

/** Before the roll a die shows its symbol; after it, its pips, with the symbol at a corner. */
export const Cube = memo(({ colour, size, pips }: { colour: Die; size: number; pips?: number | null }) => {
  const spots = Array.from(pips ? PIP_SPOTS[pips - 1] : "", Number);
  const dots = spots.map((spot) => oval(((spot % 3) - 1) * 9.5, (Math.floor(spot / 3) - 1) * 9.5 - 2, 3.8));
  return (
    <Scaled by={size / 40}>
      <g class={`piece ${colour}`}>
        <Box width={40} height={40} rx={10} class="shade" y={-16} />
        <Box width={40} height={40} rx={10} class="body rimmed" />
        <path class="shade" d="M-19 9q1 6 9 6h20q8 0 9-6v1q0 9-9 9h-20q-9 0-9-9Z" />
        <path class="gleam" d="M-16-9q0-7 7-7" />
        {pips ? <path class="mark" d={dots.join("")} /> : <Mark colour={colour} size={11} y={-2} />}
      </g>
      {spots.length > 0 && (
        <At x={19} y={-19.5}>
          <Token colour={colour} radius={6.6} />
        </At>
      )}
    </Scaled>
  );
});

/** A convict in a line of text or a table. */
export function InlineToken({ colour, label }: { colour: Disc; label: string }) {
  return (
    <svg class="inline-token" viewBox="-11 -11 22 22" role="img" aria-label={label}>
      <Token colour={colour} radius={9.5} />
    </svg>
  );
}
