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

/** A television is seen from afar, so it shows the same picture at any resolution: that of one with so many rows. */
const TELEVISION_ROWS = 720;

/** Its `scale` is in pixels for each unit of the drawing. */
type Measured = Size & { scale: number };

function boardSize(element: Element): Measured {
  const { clientWidth, clientHeight } = element;
  const pixel = element.closest(".television") ? innerHeight / TELEVISION_ROWS : 1;
  const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
  const scaleFor = ([across, down]: number[]) => Math.min(width / across, height / down);
  const tall = scaleFor(SHAPES.tall.least) > scaleFor(SHAPES.wide.least);
  const { least, roomy } = tall ? SHAPES.tall : SHAPES.wide;
  const scale = Math.min(scaleFor(least), Math.max(pixel, scaleFor(roomy)));
  return { width: width / scale, height: height / scale, tall, scale };
}

/** The same object for as long as the element keeps its size. */
export function useBoardSize(element: RefObject<Element | null>): Measured | null {
  const [size, setSize] = useState<Measured | null>(null);
  const measure = () => {
    const now = element.current && boardSize(element.current);
    setSize((old) =>
      old?.width === now?.width && old?.height === now?.height && old?.scale === now?.scale ? old : now,
    );
  };
  useLayoutEffect(() => {
    measure();
    const resizes = new ResizeObserver(measure);
    if (element.current) resizes.observe(element.current);
    return () => resizes.disconnect();
  }, []);
  return size;
}
