/** What never moves: the prison with its breach, the path, the jetty, the sea and the boats. */

import { range, svg } from "../shared/dom.js";
import { at, box, text } from "../shared/drawing.js";
import { boat } from "./art.js";

/** @import { Point } from "../shared/types.js" */
/** @import { Layout } from "./layout.js" */

/** @param {Point[]} points */
export function line(points) {
  return points.map(({ x, y }, index) => `${index ? "L" : "M"}${x} ${y}`).join("");
}

/**
 * @param {Layout} layout
 * @param {number[]} boatValues
 */
export function drawIsland(layout, boatValues) {
  const boats = layout.boats.map((spot, number) => at(spot, boat(number, boatValues[number])));
  return svg("g", { "aria-hidden": "true" }, land(layout), bushes(layout), path(layout), prison(layout), boats);
}

/** @param {Layout} layout */
function land({ width, height, point, shore }) {
  const reach = Math.max(width, height) + 20;
  const coast = range(Math.ceil(reach / 8)).map((index) =>
    point(shore - 3 + 3 * Math.sin(index / 2.6) + 2 * Math.sin(index / 6.1), index * 8 - 10),
  );
  const ripples = range(Math.ceil(reach / 34)).map((index) => {
    const { x, y } = point(shore + 14 + ((index * 37) % 84), index * 34);
    return `M${x} ${y}q4-4 8 0t8 0`;
  });
  return [
    svg("path", { class: "ripples", d: ripples.join("") }),
    svg("path", { class: "island", d: `${line([point(-20, -20), ...coast, point(-20, reach)])}Z` }),
  ];
}

/**
 * Scattered by a fixed pattern, wherever the path leaves room.
 * @param {Layout} layout
 */
function bushes({ point, prison, shore, fields, radius, width, height }) {
  const across = Math.max(width, height);
  const spots = range(46).map((index) =>
    point(prison.to + 16 + ((index * 0.754877) % 1) * (shore - prison.to - 44), ((index * 0.56984) % 1) * across),
  );
  const clear = spots.filter((spot) =>
    fields.every((field) => Math.hypot(field.x - spot.x, field.y - spot.y) > radius + 14),
  );
  return clear.map((spot) =>
    at(
      spot,
      svg("path", { class: "bush", d: "M-11 6a6 6 0 0 1 2-11 8 8 0 0 1 15-1 6.5 6.5 0 0 1 4 12Z" }),
      svg("circle", { class: "leaves", cx: -2, cy: -3, r: 4 }),
    ),
  );
}

/** @param {Layout} layout */
function path({ fields, radius, point, prison, breach, jetty, shore }) {
  const d = line([point(prison.to - 4, breach), ...fields]);
  const road = [
    svg("path", { class: "road verge", d, "stroke-width": radius * 1.5 + 3 }),
    svg("path", { class: "road", d, "stroke-width": radius * 1.5 }),
  ];
  const last = fields[fields.length - 1];
  const pier = { d: line([last, point(shore + 9, jetty)]), "stroke-width": radius * 1.5 };
  const stones = fields.map((spot, index) =>
    at(
      spot,
      spot === last
        ? box(radius * 2, radius * 2, 4, { class: "landing" })
        : svg("circle", { class: "stone", r: radius * 0.9 }),
      text(index + 1, Math.max(9, radius * 0.62), { class: spot === last ? "light" : "count" }),
    ),
  );
  return [...road, svg("path", { class: "pier", ...pier }), svg("path", { class: "planks", ...pier }), ...stones];
}

/** @param {Layout} layout */
function prison({ point, prison: { from, to, length, cellPitch }, cells, breach, radius }) {
  const yard = svg("path", {
    class: "yard",
    d: `${line([point(from, 0), point(to - 4, 0), point(to - 4, length), point(from, length)])}Z`,
  });
  const rooms = cells.map((spot) => {
    const side = Math.min(cellPitch - 4, 42);
    const bars = range(4).map((bar) => `M${((bar - 1.5) * side) / 4.4} ${-side / 2}v${side}`);
    return at(spot, box(side, side, 5, { class: "cell" }), svg("path", { class: "bars", d: bars.join("") }));
  });
  const opening = radius + 2;
  const wall =
    line([point(to - 4, 0), point(to - 4, breach - opening)]) +
    line([point(to - 4, breach + opening), point(to - 4, length)]);
  const rubble = [-1, 1].flatMap((side) =>
    [5, 10].map((out) =>
      at(
        point(to + out - 3, breach + side * (opening + out / 2 - 2)),
        box(7, 4.5, 1, { class: "brick", transform: `rotate(${side * out * 7})` }),
      ),
    ),
  );
  return [
    yard,
    ...rooms,
    svg("path", { class: "wall", d: wall }),
    svg("path", { class: "mortar", d: wall }),
    ...rubble,
  ];
}
