/**
 * The units that a board is drawn in. On a small phone a unit is a pixel, so that 44 units can be touched;
 * on a larger screen everything grows, a little less than the room does.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Size } from "../shared/geometry.ts";

const SHAPES = {
  tall: { least: [360, 460], roomy: [400, 540] },
  wide: { least: [450, 352], roomy: [660, 450] },
};

function boardSize({ clientWidth, clientHeight }: Element): Size {
  const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
  const scaleFor = ([across, down]: number[]) => Math.min(width / across, height / down);
  const tall = scaleFor(SHAPES.tall.least) > scaleFor(SHAPES.wide.least);
  const { least, roomy } = tall ? SHAPES.tall : SHAPES.wide;
  const scale = Math.min(scaleFor(least), Math.max(1, scaleFor(roomy)));
  return { width: width / scale, height: height / scale, tall };
}

/** The same object for as long as the element keeps its size. */
export function useBoardSize(element: RefObject<Element | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  const measure = () => {
    const now = element.current && boardSize(element.current);
    setSize((old) => (old?.width === now?.width && old?.height === now?.height ? old : now));
  };
  useLayoutEffect(measure); // a new sentence above the board may take a line more or less
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(measure);
    if (element.current) resizes.observe(element.current);
    return () => resizes.disconnect();
  }, []);
  return size;
}
