/** What never moves: the sky, the prison, the path, the jetty, the sea and the boats. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { At, Box, Scaled, Text } from "../../shared/drawing.tsx";
import { line, type Point } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import { Later } from "../../table/timed.tsx";
import { Boat } from "./art/boats.tsx";
import {
  Bushes,
  FarPines,
  Fireflies,
  Grass,
  Lantern,
  Moon,
  Pines,
  Planks,
  Road,
  Sea,
  Sky,
  Stones,
} from "./art/landscape.tsx";
import { EmptyCells, Tower, Wall } from "./art/prison.tsx";
import { scattered } from "./art/shapes.ts";
import type { Fleet, Layout } from "./layout.ts";

interface IslandProps {
  layout: Layout;
  boatValues: number[];
  /** Whether it is drawn in two steps. */
  isGradual: boolean;
  /** They lie on the road, under its stones. */
  children: ComponentChildren;
}

export function Island({ layout, boatValues, isGradual, children }: IslandProps) {
  const [below, above] = useMemo(() => {
    const { width, horizon, moon, lamp, wall, cells, road, fields, hole, radius, fleet } = layout;
    const exit = `M${hole.x} ${hole.y - 8}Q${hole.x} ${Math.max(fields[0].y, hole.y + 14)} ${fields[0].x} ${fields[0].y}`;
    return [
      <g key="below">
        <Sky left={0} top={0} width={width} height={horizon} />
        {moon && <Moon {...moon} radius={14} />}
        <Land {...layout} />
        <Later waits={isGradual}>
          <Plants {...layout} />
        </Later>
        <Road course={exit + line(road)} width={radius * 1.4} />
      </g>,
      <Later key="above" waits={isGradual}>
        <Fields {...layout} />
        <At {...lamp}>
          <Tower height={Math.max(14, wall.top - lamp.y + 2)} />
        </At>
        <Wall {...wall} />
        <EmptyCells at={cells} />

        <Boats fleet={fleet} values={boatValues} />
      </Later>,
    ];
  }, [layout]);
  return (
    <g aria-hidden="true">
      {below}
      {children}
      {above}
    </g>
  );
}

/** The last is drawn first, so that no sail hides what the boat before it is worth. */
export function Boats({ fleet: { boats, scale }, values }: { fleet: Fleet; values: number[] }) {
  return boats
    .map((spot, number) => (
      <At key={number} {...spot}>
        <Scaled by={scale}>
          <Boat number={number} value={values[number]} />
        </Scaled>
      </At>
    ))
    .reverse();
}

function Land({ width, height, tall, shore, horizon }: Layout) {
  const coast = (out: number) =>
    range(Math.ceil((tall ? width : height - horizon) / 9) + 2).map((index) => {
      const depth = shore + out + 3 * Math.sin(index / 2.1) + 2 * Math.sin(index / 5.3);
      return tall
        ? { x: index * 9 - 4, y: depth }
        : { x: depth - Math.max(0, 4 - index) ** 2 * 1.6, y: horizon + index * 9 };
    });
  const inland = (out: number) => `${line(coast(out))}${tall ? `V${horizon}H-4` : `H-4V${horizon}`}Z`;
  const [left, top] = tall ? [0, shore - 8] : [shore - 50, horizon];
  return (
    <>
      <Sea left={left} top={top} width={width - left} height={height - top} />
      <path d={inland(7)} fill="#c9f2ee55" />
      <path class="inked" d={inland(2)} fill="var(--stone)" />
      <path class="inked" d={inland(-5)} fill="var(--grass)" stroke-width={1.5} />
    </>
  );
}

/** Wherever the road leaves room. */
function Plants({ road, radius, tall, horizon, shore, width, tray, wall }: Layout) {
  const left = tall ? 0 : wall.width;
  const land = {
    left,
    top: horizon + 16,
    width: (tall ? width : shore - 22) - left,
    height: (tall ? shore - 10 : tray.top) - horizon - 16,
  };
  const isClear = ({ x, y }: Point, by: number) =>
    road.every((on) => (on.x - x) ** 2 + (on.y - y) ** 2 > (radius * 0.75 + by) ** 2);
  const spots = scattered(land, 520).filter((spot) => isClear(spot, 5));
  const [pines, bushes]: Point[][] = [[], []];
  for (const { x, y } of spots) {
    if ([...pines, ...bushes].some((other) => Math.hypot(other.x - x, other.y - y) < 34)) continue;
    if (y > horizon + 36 && isClear({ x, y: y - 12 }, 17)) pines.push({ x, y });
    else if (isClear({ x, y: y - 6 }, 13)) bushes.push({ x, y });
  }
  const forest = range(tall ? 0 : Math.floor((shore - 30) / 26)).map((tree) => ({
    x: 4 + tree * 26 + Math.sin(tree * 4),
    y: horizon + 9 + 4 * Math.sin(tree * 2.4),
  }));
  return (
    <>
      <FarPines at={forest.map(({ x }) => ({ x: x - 13, y: horizon }))} />
      <Grass at={spots} />
      <Fireflies at={spots.filter((_, index) => index % 9 === 4).map(({ x, y }) => ({ x: x + 5, y: y - 9 }))} />
      <Bushes at={bushes} />
      <Pines at={[...forest, ...pines]} />
    </>
  );
}

function Fields({ fields, radius, shore, tall }: Layout) {
  const last = fields[fields.length - 1];
  const end = tall ? { x: last.x, y: shore + 2 } : { x: shore + 2, y: last.y };
  return (
    <>
      <Planks through={[last, end]} width={radius * 1.2} />
      <Stones at={fields.slice(0, -1)} radius={radius} />
      <At {...last}>
        <Box class="inked" width={radius * 1.9} height={radius * 1.6} rx={4} fill="#7d4a26" />
        <Lantern x={radius * 0.85} y={-radius * 0.6} />
      </At>
      {fields.map(({ x, y }, index) => (
        <Text
          key={index}
          x={x}
          y={y - 1}
          size={Math.max(9, radius * 0.66)}
          class={index < fields.length - 1 ? "count" : "on-jetty"}
        >
          {index + 1}
        </Text>
      ))}
    </>
  );
}
