/** The coach's mark on a piece: a ring with its light bulb, so that it differs from what the player has picked. */

import { OUTLINES } from "../shared/controls.tsx";
import { At, Box } from "../shared/drawing.tsx";

interface AdvisedProps {
  /** Which piece it is on. */
  name: string;
  width: number;
  height?: number;
  isRound?: boolean;
  hasBulbBelow?: boolean;
}

export function Advised({ name, width, height = width, isRound, hasBulbBelow }: AdvisedProps) {
  const ring = { width: width + 4, height: height + 4, rx: isRound ? width : 8 };
  return (
    <g class="advice-mark" data-advised={name}>
      <Box {...ring} class="rim-of-mark" />
      <Box {...ring} />
      <At y={(height / 2 + 4) * (hasBulbBelow ? 1 : -1)}>
        <circle r={7.5} />
        <path d={OUTLINES.hint} transform="scale(0.55) translate(-12 -12)" />
      </At>
    </g>
  );
}
