/** The faces at the table that is on show. */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Look } from "../shared/cast/looks.ts";
import { type Mood, Portrait } from "../shared/cast/portrait.tsx";
import { t } from "../shared/texts.ts";

/** By seat. */
export const Looks = createContext<Look[]>([]);

export function useLooks(): Look[] {
  return useContext(Looks);
}

/** How the seats look for a moment after something has happened to them. */
export const passingMoods = signal<Record<number, Mood>>({});

/** A seat's portrait on a board, around the origin. A mood that the board gives it goes before a passing one. */
export function Face({ seat, size, mood = "calm" }: { seat: number; size: number; mood?: Mood }) {
  return (
    <g class="face" data-seat={seat}>
      <Portrait look={useLooks()[seat]} size={size} mood={mood === "calm" ? passingMoods.value[seat] : mood} />
    </g>
  );
}

/** A seat's name for a screen reader, which cannot see the badge on a bot's face. */
export function spokenName(name: string, { isBot }: Look): string {
  return isBot && !/\bbot\b/i.test(name) ? t("cast.botNamed", { name }) : name;
}
