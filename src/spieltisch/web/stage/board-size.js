/**
 * The units that a board is drawn in. On a small phone a unit is a pixel, so that 44 units can be touched;
 * on a larger screen everything grows, a little less than the room does.
 */

const SHAPES = {
  tall: { least: [360, 460], roomy: [400, 540] },
  wide: { least: [450, 352], roomy: [660, 450] },
};
const LARGEST_SCALE = 2;

/**
 * @param {Element} element
 * @returns {import("../shared/types.js").Size}
 */
export function boardSize({ clientWidth, clientHeight }) {
  const [width, height] = [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
  const scaleFor = (/** @type {number[]} */ [across, down]) => Math.min(width / across, height / down);
  const tall = scaleFor(SHAPES.tall.least) > scaleFor(SHAPES.wide.least);
  const { least, roomy } = tall ? SHAPES.tall : SHAPES.wide;
  const scale = Math.min(scaleFor(least), Math.max(1, scaleFor(roomy)), LARGEST_SCALE);
  return { width: width / scale, height: height / scale, tall };
}

/** @param {import("../shared/types.js").Size} size */
export function viewBox({ width, height }) {
  return `0 0 ${width} ${height}`;
}
