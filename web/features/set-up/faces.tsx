/** Portraits outside a game. Names always stand nearby. */

import "./faces.css";
import { looksOf, type Sitter } from "../../shared/cast/looks.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { OUTLINES } from "../../shared/controls.tsx";

/** A row of portraits. A seat without a name is still open. */
export function Faces({ of, without = -1 }: { of: Sitter[]; without?: number }) {
  return (
    <span class="faces" aria-hidden="true">
      {of.map((_, seat) => seat !== without && <SeatFace key={seat} seats={of} seat={seat} />)}
    </span>
  );
}

/** It needs all the seats, since no two of them get the same colour. */
export function SeatFace({ seats, seat }: { seats: Sitter[]; seat: number }) {
  return seats[seat].name ? <InlinePortrait look={looksOf(seats)[seat]} size={48} /> : <OpenSeat />;
}

export function OpenSeat() {
  return (
    <svg class="portrait open-seat" viewBox="-7 -7 38 38" width={48} height={48} aria-hidden="true">
      <circle cx={12} cy={12} r={17.5} pathLength={28} />
      <path d={OUTLINES.me} />
    </svg>
  );
}
