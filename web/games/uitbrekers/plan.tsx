/** The rest of the turn as the coach would play it: the way of each move, and its number where it ends. */

import { At, Text } from "../../shared/drawing.tsx";
import { line } from "../../shared/geometry.ts";
import { Token } from "./art/tokens.tsx";
import { COLOURS } from "./pieces.ts";
import type { Parts } from "./types.ts";

const MARK = 11;

/** A pull is dashed. The earlier moves are drawn wider, so that all can be seen where they share the road. */
export function PlannedWays({ layout, turn: { planned } }: Parts) {
  return planned.map(({ disc, from, to }, place) => {
    const [route, width] = [line(layout.stretch(from, to)), 3.5 + 2 * (planned.length - 1 - place)];
    return (
      <g key={place} class={`planned-way ${disc}`} stroke-dasharray={to < from ? "7 9" : undefined}>
        <path class="rim" d={route} stroke-width={width + 2.4} />
        <path d={route} stroke-width={width} />
      </g>
    );
  });
}

/** They lie over the convicts. The status has the same in words. */
export function PlannedLandings({ scene: { view }, layout, turn: { planned } }: Parts) {
  const { fields, cells, fleet, radius, width } = layout;
  return planned.map(({ disc, to }, place) => {
    const earlier = planned.slice(0, place).filter((move) => move.to === to && to > 0).length;
    const boards = to === view.options.path_length;
    const berth = view.boats.flat().length + earlier;
    const { x, y } = boards ? fleet.berths[berth] : to ? fields[to - 1] : cells[COLOURS.indexOf(disc)];
    // A mark steps aside for a convict on its field, and for earlier marks there.
    const isTaken = view.path.some(({ field }) => field === to);
    const aside = boards ? 0 : (isTaken ? radius : 0) + earlier * 2.7 * MARK;
    return (
      <At key={place} x={x + (x > width / 2 ? -aside : aside)} y={y}>
        <g class="planned" data-planned={`${disc} ${to}`} aria-hidden="true">
          <circle class="picked" r={MARK + 3.5} />
          <Token colour={disc} radius={MARK} />
          {planned.length > 1 && (
            <At x={MARK} y={-MARK}>
              <circle class="picked" r={8} />
              <Text size={13} class="dark">
                {place + 1}
              </Text>
            </At>
          )}
        </g>
      </At>
    );
  });
}
