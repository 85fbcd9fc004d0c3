/** The signs at a seat: its name with its points, and what it says or is to the viewer. */

import { At, Box, Fitted, FittedName, Scaled, widthOf } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { spread } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { memo } from "../../table/memo.tsx";
import { Animated, type Animation } from "../../table/motion.tsx";
import { spikes } from "./art/ink.tsx";
import { Lifebuoy } from "./art/props.tsx";
import { callIn, type Speech, speechOf } from "./call.ts";
import type { SeatSpot } from "./layout.ts";
import { CUES } from "./pacing.ts";
import { transform } from "./travel.tsx";
import type { Parts } from "./types.ts";

type SeatProps = Parts & { seat: number };

const STAR = spikes(5, 7.5, 3.9);
/** A long name is cut before it gets too small for the shrunken board beside the result. */
const NAME_SCALE = 1.08;
const POINTS_Y = 8.5;
const POP = [0, 1.4, 1].map((size) => ({ transform: `scale(${size})` }));
const SAID_AT: Partial<Record<Speech, number>> = { calls: CUES.closeUpEnds - 250, scores: CUES.pointsLand - 150 };

interface PlateProps {
  names: string[];
  seat: number;
  colour: string;
  spot: SeatSpot;
  /** How many points win. */
  target: number;
}

export const Plate = memo(({ names, seat, colour, spot: { plate, plateWidth }, target }: PlateProps) => (
  <At {...plate}>
    <Box width={plateWidth} height={36} rx={10} y={-15} class="shadow" />
    <g class="plate keep-clear">
      <Box width={plateWidth} height={36} rx={10} fill={colour} />
      <Scaled by={NAME_SCALE}>
        <FittedName names={names} seat={seat} size={14} room={(plateWidth - 8) / NAME_SCALE} y={-7} />
      </Scaled>
      {range(target).map((point) => (
        <path key={point} class="point" d={STAR} transform={starAt(point, target, plateWidth).transform} />
      ))}
    </g>
  </At>
));

function starAt(point: number, target: number, plateWidth: number) {
  const pitch = Math.min(18, (plateWidth - 10) / target);
  const [x, size] = [spread(point, target, pitch, 0), Math.min(1, pitch / 14)];
  return { x, size, transform: `translate(${x} ${POINTS_Y}) scale(${size})` };
}

/** The points that a seat has won. A new one rises from the row, and flies to its place on the plate. */
export function Points({ scene: { view, events }, layout: { seats, rowMiddle }, seat }: SeatProps) {
  const { plate, plateWidth, ...spot } = seats[seat];
  const { scorers = [] } = lastOfType(events, "round_end") ?? {};
  return range(view.scores[seat]).map((point) => {
    const { x, size, transform: place } = starAt(point, view.options.target, plateWidth);
    const start = spread(scorers.indexOf(seat), scorers.length, 76, rowMiddle.x);
    const across = ((start - spot.x) / spot.scale - plate.x - x) / size;
    const down = ((rowMiddle.y - spot.y) / spot.scale - plate.y - POINTS_Y) / size;
    const large = 5 / spot.scale / size;
    const flight: Animation = {
      frames: [
        { transform: transform(across, down, 0, -90), easing: "ease-out" },
        { transform: transform(across, down, large), offset: 0.25 },
        { transform: transform(across, down, large), offset: 0.4, easing: "ease-in" },
        { transform: transform(0, 0, 2, 144), offset: 0.85 },
        { transform: transform(0, 0, 1, 144) },
      ],
      delay: CUES.points,
      duration: (CUES.pointsLand - CUES.points) / 0.85,
    };
    return (
      <g key={point} transform={`translate(${plate.x} ${plate.y}) ${place}`}>
        <Animated play={scorers.includes(seat) && point === view.scores[seat] - 1 && flight}>
          <path class="won" d={STAR} />
        </Animated>
      </g>
    );
  });
}

export function Bubble({ scene: { before }, layout, seat, speech }: SeatProps & { speech: Speech }) {
  const isAddressed = seat === layout.me && (speech === "asked" || speech === "passedOver");
  const words = t(`help.speech.${speech}${isAddressed ? ".own" : ""}`);
  const size = ["calls", "sorry", "scores"].includes(speech) ? 17 : 13;
  const { note, plateWidth } = layout.seats[seat];
  const width = Math.min(plateWidth + 4, widthOf(words, size) + 18);
  const isFresh = before !== null && speechOf(callIn(before), seat) !== speech;
  return (
    <At {...note}>
      <Animated class={`bubble ${speech}`} play={isFresh && { frames: POP, duration: 350, delay: SAID_AT[speech] }}>
        <Box width={width} height={size + 8} rx={11} />
        <Fitted words={words} size={size} room={width - 6} />
      </Animated>
    </At>
  );
}

/** Marks a neighbour: the one who rescues you, or the one whom you must rescue. */
export const Bond = memo(({ spot: { note, plateWidth }, bond }: { spot: SeatSpot; bond: string }) => {
  const words = t(`help.bond.${bond}`);
  const buoy = plateWidth > 92 ? 15 : 0;
  const width = Math.min(plateWidth + 2, widthOf(words, 12) + 13 + buoy);
  return (
    <At {...note}>
      <g class={`bubble ${bond}`}>
        <Box width={width} height={19} rx={9.5} />
        <Fitted words={words} size={12} room={width - 6 - buoy} x={buoy / 2} />
      </g>
      {buoy > 0 && (
        <At x={9 - width / 2}>
          <Lifebuoy radius={9.5} />
        </At>
      )}
    </At>
  );
});
