/** What passes between the caller and the helper: the cry, the line and the lifebuoy. */

import { Text } from "../../shared/drawing.tsx";
import { t } from "../../shared/texts.ts";
import { Coming } from "../../table/timed.tsx";
import { BUOY, Ink, SAND, Strand, spikes } from "./art/ink.tsx";
import { Lifebuoy } from "./art/props.tsx";
import { callIn } from "./call.ts";
import { closeUp, type Spot } from "./layout.ts";
import { CUES } from "./pacing.ts";
import { BUOY_RADIUS } from "./swimmer.tsx";
import { FLYING_WIDTH, Flying } from "./travel.tsx";
import type { Parts } from "./types.ts";

function isJustRescued({ scene: { before }, call }: Parts): boolean {
  return call?.stage === "rescued" && callIn(before)?.stage === "waiting";
}

/** It is dotted while the helper is only asked. It is drawn before the row, so that it runs behind the cards. */
export function Lifeline(parts: Parts) {
  const { layout, call } = parts;
  if (!call || call.helper === null || call.stage === "ended") return null;
  const [from, to] = [layout.seats[call.helper], layout.seats[call.caller]];
  const sag = from.y === to.y ? Math.min(200, Math.abs(from.x - to.x) * 0.4) : 40;
  const d = `M${from.x} ${from.y}Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 + sag} ${to.x} ${to.y}`;
  const isWaiting = call.stage === "waiting";
  return (
    <Coming at={isJustRescued(parts) && CUES.buoyLands}>
      <Ink stroke-dasharray={isWaiting ? "0.1 11" : undefined}>
        <Strand d={d} colour={isWaiting ? "#fff" : SAND} width={isWaiting ? 4.5 : 3.5} />
      </Ink>
    </Coming>
  );
}

/** The game's title, which bursts out behind the caller's close-up. */
export function Cry({ scene: { events }, layout, call }: Parts) {
  if (!call || call.helper === null || !events.some(({ type }) => type === "call")) return null;
  const home: Spot = { ...layout.seats[call.caller], width: 10 };
  const { x, y, scale } = closeUp(layout, call.caller, call.helper);
  const grown = (width: number, turn: number): Spot => ({ x, y, width: width * scale, turn });
  return (
    <Flying
      route={[
        [0, home],
        [330, grown(66, -5)],
        [520, grown(60, 0)],
        [CUES.closeUpEnds - 340, grown(62, 2)],
        [CUES.closeUpEnds, home, 0],
      ]}
    >
      <Ink width={3}>
        <path d={spikes(15, 150, 116)} fill="#fff" transform="scale(1.1 0.92)" />
        <path d={spikes(15, 134, 104)} fill={BUOY} stroke="none" transform="scale(1.1 0.92)" />
      </Ink>
      <Text size={58} y={-70} transform="rotate(-4)" class="cry">
        {t("help.speech.calls")}
      </Text>
    </Flying>
  );
}

export function ThrownBuoy(parts: Parts) {
  const { layout, call } = parts;
  if (!call || call.helper === null || !isJustRescued(parts)) return null;
  const [from, to] = [layout.seats[call.helper], layout.seats[call.caller]];
  const highest = { x: (from.x + to.x) / 2, y: Math.max(76, (from.y + to.y) / 2 - 50), width: 130, turn: 200 };
  return (
    <Flying
      route={[
        [CUES.buoyThrown, { ...from, width: 30 }],
        [(CUES.buoyThrown + CUES.buoyLands) / 2, highest],
        [CUES.buoyLands, { ...to, width: BUOY_RADIUS * 2 * to.scale, turn: 360 }],
      ]}
    >
      <Lifebuoy radius={FLYING_WIDTH / 2} />
    </Flying>
  );
}
