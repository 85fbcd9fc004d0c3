/** Whom a seat has moved: a green arrow forward around those it pushed, and a red one back around the one it pulled. */

import { At } from "../../shared/drawing.tsx";
import { Token } from "./art/tokens.tsx";
import type { Disc } from "./types.ts";

/** The length of the arrow around so many tokens, in their radii. */
export function arrowLength(tokens: number): number {
  return 2 * tokens + 1.7;
}

interface EvidenceProps {
  kind: "pushed" | "pulled";
  discs: Disc[];
  /** The arrow's tail. */
  x: number;
  y: number;
  radius: number;
}

export function Evidence({ kind, discs, x, y, radius }: EvidenceProps) {
  if (!discs.length) return null;
  const way = kind === "pushed" ? radius : -radius;
  const [shaft, tip, half, barb] = [
    (2 * discs.length - 0.1) * way,
    arrowLength(discs.length) * way,
    radius + 0.8,
    radius * 1.35,
  ];
  return (
    <At x={x} y={y}>
      <path
        class={`inked ${kind}`}
        d={`M0 ${-half}H${shaft}V${-barb}L${tip} 0 ${shaft} ${barb}V${half}H0Z`}
        stroke-width={1}
      />
      {discs.map((disc, index) => (
        <At key={disc} x={(2 * index + 1.15) * way}>
          <Token colour={disc} radius={radius * 0.88} />
        </At>
      ))}
    </At>
  );
}
