/** The convicts in the race, and where the dice would take them. */

import { filled, svg } from "../shared/dom.js";
import { at, described, spread, TOUCH } from "../shared/drawing.js";
import { listed, t } from "../shared/texts.js";
import { COLOURS, colourName, convict, token } from "./art.js";
import { line } from "./island.js";

/** @import { Point } from "../shared/types.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Turn } from "./turn.js" */
/** @import { Move, UitbrekersScene, UitbrekersView } from "./types.js" */

export const HOP = 150;
const RESTING_RADIUS = 17;

/**
 * A disc in words: where it is, and what lies on it.
 * @param {UitbrekersView} view
 * @param {string} disc
 */
export function whereIs(view, disc) {
  const colour = colourName(disc);
  const stack = view.path.find(({ discs }) => discs.includes(disc));
  const boat = view.boats.findIndex((crew) => crew.includes(disc));
  if (!stack)
    return boat < 0 ? t("uitbrekers.where.cell", { colour }) : t("uitbrekers.where.boat", { colour, boat: boat + 1 });
  const above = stack.discs.slice(stack.discs.indexOf(disc) + 1).map(colourName);
  return t(above.length ? "uitbrekers.where.under" : "uitbrekers.where.field", {
    colour,
    field: stack.field,
    above: listed(above),
  });
}

/**
 * @param {UitbrekersScene} scene
 * @param {Layout} layout
 * @param {Turn} turn
 */
export function drawDiscs({ view, events, motion }, layout, turn) {
  const { radius, fields, cells, berths } = layout;
  const moved = events.find(({ type }) => type === "move" || type === "back");
  const hops = moved ? layout.between(moved.from, moved.to) : [];
  const travel = HOP * (hops.length + 2);
  /** @type {(disc: string, spot: Point, drawing: SVGElement) => SVGElement} */
  const place = (disc, spot, drawing) => {
    const piece = described(
      whereIs(view, disc),
      svg("g", { class: "disc", "data-disc": disc, onclick: () => turn.touchDisc(disc) }, drawing),
    );
    const route =
      disc === moved?.disc ? { via: hops, duration: travel } : { delay: moved?.covers === disc ? travel - HOP : 0 };
    return filled(motion.place(disc, spot, piece, route), { "data-moving": disc === moved?.disc });
  };
  const reach = () => svg("circle", { r: TOUCH / 2, fill: "transparent" });

  const pieces = [
    ...view.prison.map((disc) =>
      place(disc, cells[COLOURS.indexOf(disc)], svg("g", {}, reach(), convict(disc, RESTING_RADIUS))),
    ),
    ...view.boats.flat().map((disc, berth) => place(disc, berths[berth], convict(disc, RESTING_RADIUS))),
    // Covered discs peep out under the top one, the lowest on the left.
    ...view.path.flatMap(({ field, discs }) => {
      const { x, y } = fields[field - 1];
      const [top, covered] = [discs[discs.length - 1], discs.slice(0, -1)];
      const small = Math.max(7, radius * 0.45);
      const under = covered.map((disc, index) =>
        place(disc, { x: spread(index, covered.length, small * 2, x), y: y + radius * 0.78 }, token(disc, small)),
      );
      return [...under, place(top, { x, y: y - (covered.length ? radius * 0.5 : 0) }, convict(top, radius))];
    }),
  ];
  // The disc that travels passes over the others.
  return pieces.sort((a, b) => Number(a.hasAttribute("data-moving")) - Number(b.hasAttribute("data-moving")));
}

/**
 * For each offered move, a faint disc where it would land and a trail to it. The tray has the same moves as buttons.
 * @param {UitbrekersScene} scene
 * @param {Layout} layout
 * @param {Move[]} moves
 */
export function drawLandings({ view, send }, { fields, cells, berths, radius, between }, moves) {
  const drawn = moves.map((move) => {
    const from = view.path.find(({ discs }) => discs.includes(move.disc))?.field ?? 0;
    const cell = cells[COLOURS.indexOf(move.disc)];
    const end = move.boat ? berths[view.boats.flat().length] : move.to ? fields[move.to - 1] : cell;
    const sharing = moves.filter(({ to }) => to === move.to && to > 0);
    const onOthers = view.path.some(({ field }) => field === move.to);
    // A touch there is more likely meant for the disc below, if that can move too.
    const hidesMover = view.path.some(
      ({ field, discs }) => field === move.to && moves.some(({ disc }) => discs.includes(disc)),
    );
    const size = radius * (sharing.length > 1 || onOthers ? 0.68 : 0.85);
    const spot = {
      x: sharing.length > 1 ? spread(sharing.indexOf(move), sharing.length, size * 1.7, end.x) : end.x,
      y: end.y - (onOthers ? radius : 0),
    };
    const route = line([from ? fields[from - 1] : cell, ...between(from, move.to), spot]);
    const attributes = { class: `piece ${move.disc}`, "data-landing": move.step, "aria-hidden": "true" };
    const ghost = svg(
      "g",
      { class: hidesMover ? "ghost passive" : "ghost", onclick: () => send(move.step) },
      svg("circle", { r: size + 3, class: "halo" }),
      token(move.disc, size),
    );
    return {
      trail: svg(
        "g",
        attributes,
        ["trail under", "trail"].map((kind) => svg("path", { class: kind, d: route })),
      ),
      ghost: filled(at(spot, ghost), attributes),
    };
  });
  return { trails: drawn.map(({ trail }) => trail), ghosts: drawn.map(({ ghost }) => ghost) };
}
