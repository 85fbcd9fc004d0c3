/** The scenery. The sea rises with the row's last value, and the sky darkens with it. */

import { useMemo } from "preact/hooks";
import { At } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { last, range } from "../../shared/lists.ts";
import { Animated, type Animation } from "../../table/motion.tsx";
import { Beach, Deck, Post, Sky, Storm, Water } from "./art/scenery.tsx";
import { type Call, callIn } from "./call.ts";
import { VALUES } from "./cards.ts";
import type { Layout } from "./layout.ts";
import { CUES } from "./pacing.ts";
import { LANDING, transform } from "./travel.tsx";
import type { HelpView, Parts } from "./types.ts";

/** The level above the highest card, when a rescue has failed. */
const FLOOD = VALUES + 2.5;

function levelOf({ row }: HelpView, call: Call | null): number {
  return call?.stage === "ended" && call.helper !== null ? FLOOD : (last(row)?.value ?? 0);
}

export function Seascape({ scene: { view, before, events }, layout, call }: Parts) {
  const { sky, storm, land, water, deck } = useMemo(() => sceneryOf(layout), [layout]);
  const level = levelOf(view, call);
  const earlier = before ? levelOf(before, callIn(before)) : level;
  const happening = lastOfType(events, "full_row", "zap", "switch", "call");
  const filling = happening?.type === "full_row" && lastOfType(events, "lay");
  const peak = happening?.type === "call" ? FLOOD : filling ? Math.max(earlier, filling.value) : level;
  const delay = happening?.type === "call" ? 0 : happening && !filling ? CUES.effect : LANDING;
  const tide = (frameAt: (level: number, sway: number) => Keyframe): Animation | false => {
    const swell = peak + (peak > earlier ? 0.4 : -0.2);
    const frames = [frameAt(earlier, 0), frameAt(swell, 16), frameAt(level, 0)];
    const eased = frames.map((frame) => ({ ...frame, easing: "ease-in-out" }));
    return (earlier !== level || peak !== level) && { frames: eased, duration: peak === level ? 700 : 1300, delay };
  };
  const surface = (each: number) => layout.shore - 8 - ((layout.shore - 8 - layout.highWater) * each) / VALUES;
  const gloom = (each: number) => Math.max(0, Math.min(1, (each - 6) / 5));
  const isSkyChanging = gloom(earlier) !== gloom(level) || gloom(peak) !== gloom(level);
  return (
    <g aria-hidden="true">
      {sky}
      <Animated opacity={gloom(level)} play={isSkyChanging && tide((each) => ({ opacity: gloom(each) }))}>
        {storm}
      </Animated>
      {land}
      <g class="sea" transform={`translate(0 ${surface(level)})`}>
        <Animated play={tide((each, sway) => ({ transform: transform(sway, surface(each) - surface(level)) }))}>
          {water}
        </Animated>
      </g>
      {deck}
    </g>
  );
}

function sceneryOf({ size: { width, height }, shore, highWater, seats, me, isHandOnly }: Layout) {
  const horizon = highWater + (shore - highWater) * 0.22;
  const posts = range(isHandOnly ? 0 : seats.length).filter((seat) => seat !== me);
  return {
    sky: <Sky width={width} horizon={horizon} />,
    storm: <Storm width={width} horizon={horizon} />,
    land: (
      <>
        <Beach width={width} horizon={horizon} shore={shore} />
        {posts.map((seat) => (
          <At key={seat} x={seats[seat].x} y={highWater - 30}>
            <Post height={shore - highWater - 4} />
          </At>
        ))}
      </>
    ),
    water: <Water width={width} depth={shore - highWater} />,
    deck: <Deck width={width} top={shore} bottom={height} />,
  };
}
