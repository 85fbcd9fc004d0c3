/** Where the boats lie in the scoring show, and how each gets there without sailing through another. */

import type { Point } from "../../shared/geometry.ts";
import { SHOW } from "./beats.ts";
import { inRow } from "./layout.ts";

/** At the scale 1, how far a boat reaches above its rail and below it. */
const [ABOVE, BELOW] = [56, 28];

/** For a sea that ends at `bottom`, and a row of boats that is `rowWidth` wide. */
export function harbourOf(width: number, bottom: number, rowWidth: number) {
  const scale = Math.min((rowWidth - 12) / 362, bottom / 92);
  const closeUp = Math.min(width / 150, (bottom - 30) / (ABOVE + BELOW));
  const hasCloseUp = closeUp > scale * 1.5;
  const lowest = bottom - BELOW * scale - 4;
  const rail = hasCloseUp ? Math.min(lowest, bottom * 0.4 + ABOVE * scale) : lowest;
  const fleet = inRow({ left: (width - rowWidth) / 2 + 9, top: rail, width: rowWidth - 12 }, scale);
  const island = { x: width * 0.14, y: Math.max(34, rail - (ABOVE - 6) * scale) };
  const front = { x: width / 2, y: bottom - BELOW * closeUp - 4 };
  const voyage = (berth: Point) =>
    hasCloseUp ? pastTheViewer(berth, front, closeUp / fleet.scale) : alongTheHorizon(berth, island);
  return { fleet, island, hasCloseUp, voyage };
}

function frameFor(berth: Point) {
  return ({ x, y }: Point, turn: number, scale: number) =>
    `translate(${x - berth.x}px, ${y - berth.y}px) rotate(${turn}deg) scale(${scale})`;
}

/** Where the sea has room, a boat stops in front, as large as can be, for as long as the bets on it are scored. */
function pastTheViewer(berth: Point, front: Point, scale: number) {
  const at = frameFor(berth);
  const [leaves, duration] = [SHOW.sailing + 650, SHOW.sailing + 1050];
  const outside = at({ x: -60 * scale, y: front.y }, -8, scale);
  const frames = [
    { opacity: 0, transform: outside },
    { opacity: 1, transform: outside, offset: 0.01, easing: "ease-out" },
    { transform: at(front, 3, scale), offset: SHOW.sailing / duration, easing: "ease-in-out" },
    { transform: at(front, -2, scale), offset: leaves / duration, easing: "ease-in-out" },
    { opacity: 1, transform: at(berth, 0, 1) },
  ];
  return { frames, duration };
}

/** Elsewhere it stays far away until it has passed the others, and then comes straight ahead. */
function alongTheHorizon(berth: Point, island: Point) {
  const at = frameFor(berth);
  const frames = [
    { opacity: 0, transform: at(island, 0, 0.1) },
    { opacity: 1, transform: at(island, -6, 0.16), offset: 0.06, easing: "ease-in-out" },
    { transform: at({ x: berth.x, y: island.y }, 5, 0.22), offset: 0.42, easing: "ease-in-out" },
    { transform: at(berth, -3, 1), offset: 0.75, easing: "ease-in-out" },
    { opacity: 1, transform: at(berth, 0, 1) },
  ];
  return { frames, duration: SHOW.sailing + 250 };
}
