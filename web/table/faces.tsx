/** The faces at the table that is on show. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Look } from "../shared/cast/looks.ts";
import { type Mood, Portrait } from "../shared/cast/portrait.tsx";

/** By seat. */
export const Looks = createContext<Look[]>([]);

export function useLooks(): Look[] {
  return useContext(Looks);
}

/** A seat's portrait on a board, around the origin. */
export function Face({ seat, size, mood }: { seat: number; size: number; mood?: Mood }) {
  return (
    <g class="face" data-seat={seat}>
      <Portrait look={useLooks()[seat]} size={size} mood={mood} />
    </g>
  );
}
