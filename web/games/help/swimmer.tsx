/** A seat's portrait as a porthole. It fills when the seat calls for help, and drains when the lifebuoy lands. */

import { useId } from "preact/hooks";
import { At } from "../../shared/drawing.tsx";
import { Face, useLooks } from "../../table/faces.tsx";
import { Animated, type Animation } from "../../table/motion.tsx";
import { Coming } from "../../table/timed.tsx";
import { FOAM, Ink, Mirrored, PAPER, Strand, waves } from "./art/ink.tsx";
import { Bubbles, Lifebuoy } from "./art/props.tsx";
import { callIn, moodOf, type Plight, plightOf } from "./call.ts";
import { closeUp, FACE, type Layout } from "./layout.ts";
import { CUES } from "./pacing.ts";
import { transform } from "./travel.tsx";
import type { Parts } from "./types.ts";

export const BUOY_RADIUS = FACE * 0.57;
const RADIUS = FACE / 2;
const SURFACE: Record<Plight, number> = { dry: RADIUS + 4, rescued: RADIUS + 4, swimming: 3, sunk: -RADIUS + 4 };
const CHANGES_AT: Record<Plight, number> = {
  dry: 0,
  swimming: CUES.plunge,
  rescued: CUES.buoyLands,
  sunk: CUES.sinking,
};
const FLAILING = {
  frames: [0, 14, -10, 0].map((turn) => ({ transform: `rotate(${turn}deg)` })),
  duration: 380,
  iterations: 4,
};

export function Swimmer({ scene: { view, before }, layout, call, seat }: Parts & { seat: number }) {
  const [porthole, { colour }] = [useId(), useLooks()[seat]];
  const plight = plightOf(call, seat);
  const earlier = before ? plightOf(callIn(before), seat) : plight;
  const change = plight === earlier ? null : plight;
  const delay = CHANGES_AT[plight];
  const filling = [SURFACE[earlier] - SURFACE[plight], 0].map((y) => ({ transform: transform(0, y) }));
  const isWet = [plight, earlier].some((each) => SURFACE[each] < RADIUS);
  return (
    <Animated play={change !== null && movement(change, layout, seat, call?.helper ?? null)}>
      {plight === "rescued" && (
        <Coming at={change !== null && delay}>
          <Lifebuoy radius={BUOY_RADIUS} />
        </Coming>
      )}
      {plight === "swimming" && (
        <Ink>
          <Mirrored>
            <Animated play={change !== null && FLAILING}>
              <Strand d="M18 8Q33 4 33-16" colour={colour} width={6} edge={4} />
              <circle cx={33} cy={-19} r={5.5} fill={PAPER} />
            </Animated>
          </Mirrored>
        </Ink>
      )}
      {call?.stage === "waiting" && call.helper === seat && (
        <At x={-RADIUS} y={8}>
          <Lifebuoy radius={16} />
        </At>
      )}
      <Face seat={seat} size={plight === "rescued" ? FACE * 0.76 : FACE} mood={moodOf(view, call, seat)} />
      {isWet && (
        <g clip-path={`url(#${porthole})`} class={plight}>
          <clipPath id={porthole}>
            <circle r={plight === "rescued" ? RADIUS * 0.76 : RADIUS - 1} />
          </clipPath>
          <At y={SURFACE[plight]}>
            <Animated
              play={
                change !== null && {
                  frames: filling,
                  delay,
                  duration: change === "rescued" ? 300 : 650,
                  easing: "ease-out",
                }
              }
            >
              <path
                d={`M-32 0${waves(4, 16, 3)}V60H-32Z`}
                fill="#1173b8"
                fill-opacity={plight === "sunk" ? 0.42 : 0.55}
                stroke={FOAM}
                stroke-width={2.5}
              />
              <Bubbles x={12} y={26} />
            </Animated>
          </At>
        </g>
      )}
    </Animated>
  );
}

function movement(plight: Plight, layout: Layout, seat: number, helper: number | null): Animation | false {
  const poses = (...all: [number, number, number, number?, number?][]) =>
    all.map(([offset, ...pose]) => ({ offset, transform: transform(...pose), easing: "ease-in-out" }));
  if (plight === "swimming") {
    const { x, y, scale } = layout.seats[seat];
    const stage = closeUp(layout, seat, helper);
    const [across, down, close] = [stage.x - x, stage.y + 24 * stage.scale - y, 2.5 * stage.scale].map(
      (each) => each / scale,
    );
    const frames = poses(
      [0, 0, 0],
      [0.22, across, down - 5 * close, close, -6],
      [0.42, across, down + 5 * close, close, 7],
      [0.6, across, down, close, -5],
      [0.78, across, down + 4 * close, close, 3],
      [1, 0, 0],
    );
    return { frames, duration: CUES.closeUpEnds };
  }
  if (plight === "rescued")
    return { frames: poses([0, 0, 0], [0.4, 0, -8, 1.3], [1, 0, 0]), duration: 350, delay: CUES.buoyLands };
  const frames = poses([0, 0, 0], [0.25, 0, -2, 1.35, -14], [0.6, 0, 14, 1.3, 12], [1, 0, 0]);
  return plight === "sunk" && { frames, duration: 900, delay: CUES.sinking - 150 };
}
