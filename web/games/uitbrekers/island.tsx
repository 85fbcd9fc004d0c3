/** What never moves: the prison with its breach, the path, the jetty, the sea and the boats. */

import { At, Box, Text } from "../../shared/drawing.tsx";
import { line } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import { Boat } from "./art.tsx";
import type { Layout } from "./layout.ts";

export function Island({ layout, boatValues }: { layout: Layout; boatValues: number[] }) {
  return (
    <g aria-hidden="true">
      <Land {...layout} />
      <Bushes {...layout} />
      <Path {...layout} />
      <Prison {...layout} />
      {layout.boats.map((spot, number) => (
        <At key={number} {...spot}>
          <Boat number={number} value={boatValues[number]} />
        </At>
      ))}
    </g>
  );
}

function Land({ width, height, point, shore }: Layout) {
  const reach = Math.max(width, height) + 20;
  const coast = range(Math.ceil(reach / 8)).map((index) =>
    point(shore - 3 + 3 * Math.sin(index / 2.6) + 2 * Math.sin(index / 6.1), index * 8 - 10),
  );
  const ripples = range(Math.ceil(reach / 34)).map((index) => {
    const { x, y } = point(shore + 14 + ((index * 37) % 84), index * 34);
    return `M${x} ${y}q4-4 8 0t8 0`;
  });
  return (
    <>
      <path class="ripples" d={ripples.join("")} />
      <path class="island" d={`${line([point(-20, -20), ...coast, point(-20, reach)])}Z`} />
    </>
  );
}

/** Scattered by a fixed pattern, wherever the path leaves room. */
function Bushes({ point, prison, shore, fields, radius, width, height }: Layout) {
  const across = Math.max(width, height);
  const spots = range(46).map((index) =>
    point(prison.to + 16 + ((index * 0.754877) % 1) * (shore - prison.to - 44), ((index * 0.56984) % 1) * across),
  );
  const clear = spots.filter(({ x, y }) => fields.every((field) => Math.hypot(field.x - x, field.y - y) > radius + 14));
  return clear.map((spot, index) => (
    <At key={index} {...spot}>
      <path class="bush" d="M-11 6a6 6 0 0 1 2-11 8 8 0 0 1 15-1 6.5 6.5 0 0 1 4 12Z" />
      <circle class="leaves" cx={-2} cy={-3} r={4} />
    </At>
  ));
}

function Path({ fields, radius, point, prison, breach, jetty, shore }: Layout) {
  const road = line([point(prison.to - 4, breach), ...fields]);
  const last = fields[fields.length - 1];
  const pier = line([last, point(shore + 9, jetty)]);
  return (
    <>
      <path class="road verge" d={road} stroke-width={radius * 1.5 + 3} />
      <path class="road" d={road} stroke-width={radius * 1.5} />
      <path class="pier" d={pier} stroke-width={radius * 1.5} />
      <path class="planks" d={pier} stroke-width={radius * 1.5} />
      {fields.map((spot, index) => (
        <At key={index} {...spot}>
          {spot === last ? (
            <Box width={radius * 2} height={radius * 2} rx={4} class="landing" />
          ) : (
            <circle class="stone" r={radius * 0.9} />
          )}
          <Text size={Math.max(9, radius * 0.62)} class={spot === last ? "light" : "count"}>
            {index + 1}
          </Text>
        </At>
      ))}
    </>
  );
}

function Prison({ point, prison: { from, to, length, cellPitch }, cells, breach, radius }: Layout) {
  const side = Math.min(cellPitch - 4, 42);
  const bars = range(4).map((bar) => `M${((bar - 1.5) * side) / 4.4} ${-side / 2}v${side}`);
  const opening = radius + 2;
  const wall =
    line([point(to - 4, 0), point(to - 4, breach - opening)]) +
    line([point(to - 4, breach + opening), point(to - 4, length)]);
  const rubble = [-1, 1].flatMap((way) => [5, 10].map((out) => ({ way, out })));
  return (
    <>
      <path
        class="yard"
        d={`${line([point(from, 0), point(to - 4, 0), point(to - 4, length), point(from, length)])}Z`}
      />
      {cells.map((spot, cell) => (
        <At key={cell} {...spot}>
          <Box width={side} height={side} rx={5} class="cell" />
          <path class="bars" d={bars.join("")} />
        </At>
      ))}
      <path class="wall" d={wall} />
      <path class="mortar" d={wall} />
      {rubble.map(({ way, out }) => (
        <At key={`brick${way * out}`} {...point(to + out - 3, breach + way * (opening + out / 2 - 2))}>
          <Box width={7} height={4.5} rx={1} class="brick" transform={`rotate(${way * out * 7})`} />
        </At>
      ))}
    </>
  );
}
