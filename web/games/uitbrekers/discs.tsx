/** The convicts in the race: in their cells, on the path, under each other or in the boats. */

import { classes } from "../../shared/controls.tsx";
import { At, Described } from "../../shared/drawing.tsx";
import { allOfType, lastOfType } from "../../shared/events.ts";
import { type Point, spread, TOUCH } from "../../shared/geometry.ts";
import { last } from "../../shared/lists.ts";
import { Advised } from "../../table/advised.tsx";
import { Animated, Piece, type Route } from "../../table/motion.tsx";
import { Coming, During } from "../../table/timed.tsx";
import { CREW_RADIUS } from "./art/boats.tsx";
import { Convict, FlatConvict, type Mood } from "./art/convict.tsx";
import { CELL_RADIUS, LitCells } from "./art/prison.tsx";
import { EMBARKING, travelTime } from "./beats.ts";
import type { Layout } from "./layout.ts";
import { COLOURS } from "./pieces.ts";
import type { Disc, Parts, UitbrekersView } from "./types.ts";
import { whereIs } from "./words.ts";

/** How far above his field a standing convict's origin is, in radii. */
const STATURE = 0.64;
/** On a long path a convict is larger than his field, so that he can still be recognised. */
const SMALLEST = 13.5;
const HOP = [
  { transform: "translateY(0)", easing: "ease-out" },
  { transform: "translateY(-13px)", easing: "ease-in" },
  { transform: "translateY(0)" },
];
const DRAGGED = [
  { transform: "none" },
  { transform: "rotate(-24deg) translateY(-4px)", offset: 0.2 },
  { transform: "rotate(-18deg)", offset: 0.85 },
  { transform: "none" },
];
const SQUASHED = [
  { opacity: 0, transform: "scale(0.8, 1.8)" },
  { opacity: 1, transform: "scale(1.25, 0.7)", offset: 0.3 },
  { transform: "none" },
];

interface Placed {
  disc: Disc;
  at: Point;
  radius: number;
  pose: "jailed" | "standing" | "flat" | "aboard";
  /** Those that are further down the board stand in front. */
  depth: number;
}

export function Discs(parts: Parts) {
  const { view, events } = parts.scene;
  const mover = lastOfType(events, "move", "back")?.disc;
  // The one who travels passes in front of the others.
  const depthOf = ({ disc, depth }: Placed) => (disc === mover ? 1e4 : depth);
  const placed = placesOf(view, parts.layout).sort((a, b) => depthOf(a) - depthOf(b));
  return (
    <>
      <LitCells at={placed.filter(({ pose }) => pose === "jailed").map(({ at }) => at)} />
      {placed.map((each) => (
        <Runner key={each.disc} {...each} {...parts} />
      ))}
    </>
  );
}

function Runner({ disc, at, radius, pose, scene, layout, turn, throws }: Placed & Parts) {
  const { view, events, sent } = scene;
  const moved = lastOfType(events, "move", "back");
  const travel = moved ? travelTime(Math.abs(moved.to - moved.from)) : 0;
  const move = moved?.disc === disc ? moved : undefined;
  const via = move ? layout.between(move.from, move.to) : [];
  if (move?.to === view.options.path_length) via.push(layout.fields[move.to - 1]);
  const isSquashed = moved?.covers === disc && pose === "flat";
  const waits = moved?.covers === disc || allOfType(events, "board").some((event) => event.disc === disc);
  const route: Route = move
    ? { via, duration: travel }
    : { delay: waits ? travel : 0, duration: pose === "aboard" ? EMBARKING : 120 };
  const hops = via.length + 1;
  const gait =
    move?.type === "back"
      ? { frames: DRAGGED, duration: travel }
      : { frames: HOP, duration: travel / hops, iterations: hops };

  const wasPulled = last(last(throws)?.moves.filter((each) => each.disc === disc) ?? [])?.type === "back";
  const isBreakOut = events.some(({ type }) => type === "lead");
  const mood: Mood = pose === "aboard" || isBreakOut ? "glad" : wasPulled ? "startled" : "sly";
  const lift = pose === "standing" ? -radius * STATURE : 0;
  return (
    <Piece id={disc} at={at} {...route}>
      <Described
        as={whereIs(view, disc)}
        class={classes("disc keep-clear", { "on-its-way": sent?.endsWith(` ${disc}`) && !sent.startsWith("take") })}
        data-disc={disc}
        onClick={() => turn.touchDisc(disc)}
      >
        {pose === "jailed" && <circle r={TOUCH / 2 - 2} cy={-4} fill="transparent" />}
        {pose === "flat" ? (
          <Coming at={isSquashed && travel - 40} frames={SQUASHED} duration={240}>
            <FlatConvict colour={disc} radius={radius} />
          </Coming>
        ) : (
          <Animated play={move !== undefined && gait}>
            <At y={lift}>
              <Convict colour={disc} radius={radius} mood={mood} stands={pose === "standing"} />
            </At>
          </Animated>
        )}
        {isSquashed && (
          <During until={travel}>
            <At y={-layout.radius * STATURE}>
              <Convict colour={disc} radius={layout.radius} mood="startled" stands />
            </At>
          </During>
        )}
        {turn.advisedDisc === disc && (
          <At y={lift - radius * 0.25}>
            <Advised name={`disc-${disc}`} width={2.1 * radius} height={2.7 * radius} />
          </At>
        )}
      </Described>
    </Piece>
  );
}

function placesOf(view: UitbrekersView, { radius, fields, cells, fleet }: Layout): Placed[] {
  const put = (disc: Disc, at: Point, size: number, pose: Placed["pose"]) => ({
    disc,
    at,
    radius: size,
    pose,
    depth: at.y,
  });
  return [
    ...view.prison.map((disc) => put(disc, cells[COLOURS.indexOf(disc)], CELL_RADIUS, "jailed")),
    ...view.boats.flat().map((disc, berth) => put(disc, fleet.berths[berth], CREW_RADIUS * fleet.scale, "aboard")),
    ...view.path.flatMap(({ field, discs }) => stacked(discs, fields[field - 1], Math.max(SMALLEST, radius))),
  ];
}

/** The covered lie flat in a pile, side by side if there are many, and the top one stands on them. */
function stacked(discs: Disc[], { x, y }: Point, radius: number): Placed[] {
  const covered = discs.length - 1;
  const columns = covered > 2 ? 2 : 1;
  const flat = radius * (columns > 1 ? 0.72 : 0.95);
  const rowAt = (row: number) => y + radius * 0.3 - row * flat * 0.8;
  return discs.map((disc, height) => {
    // A pile is drawn over the hat of whoever stands before it, or that would hide who is covered.
    const depth = y + (covered ? 3 * radius : 0) + height / 10;
    if (height === covered) {
      const at = { x, y: covered ? rowAt(Math.ceil(covered / columns) - 1) - flat * 0.35 - radius * 0.48 : y };
      return { disc, at, radius, pose: "standing", depth };
    }
    const at = { x: spread(height % columns, columns, flat * 2.1, x), y: rowAt(Math.floor(height / columns)) };
    return { disc, at, radius: flat, pose: "flat", depth };
  });
}
