/** The convicts in the race, and where the dice would take them. */

import { classes } from "../../shared/controls.tsx";
import { Described } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { line, type Point, spread, TOUCH } from "../../shared/geometry.ts";
import { Piece } from "../../table/motion.tsx";
import { Convict, Token } from "./art.tsx";
import { COLOURS } from "./pieces.ts";
import { HOP } from "./story.ts";
import type { Disc, Move, Parts } from "./types.ts";
import { whereIs } from "./words.ts";

const RESTING_RADIUS = 17;

interface Placed {
  disc: Disc;
  at: Point;
  radius: number;
  isCovered?: boolean;
}

export function Discs(parts: Parts) {
  const { scene, layout, turn } = parts;
  const { view, events, sent } = scene;
  const moved = lastOfType(events, "move", "back");
  const hops = moved ? layout.between(moved.from, moved.to) : [];
  const travel = HOP * (hops.length + 2);
  const leaving = view.moves.find(({ step }) => step === sent)?.disc;
  // The disc that travels passes over the others.
  const placed = placesOfDiscs(parts).sort((a, b) => Number(a.disc === moved?.disc) - Number(b.disc === moved?.disc));
  return placed.map(({ disc, at, radius, isCovered }) => {
    const route =
      disc === moved?.disc ? { via: hops, duration: travel } : { delay: moved?.covers === disc ? travel - HOP : 0 };
    return (
      <Piece key={disc} id={disc} at={at} {...route}>
        <Described
          as={whereIs(view, disc)}
          class={classes("disc", { "on-its-way": disc === leaving })}
          data-disc={disc}
          onClick={() => turn.touchDisc(disc)}
        >
          {view.prison.includes(disc) && <circle r={TOUCH / 2} fill="transparent" />}
          {isCovered ? <Token colour={disc} radius={radius} /> : <Convict colour={disc} radius={radius} />}
        </Described>
      </Piece>
    );
  });
}

function placesOfDiscs({ scene: { view }, layout: { radius, fields, cells, berths } }: Parts): Placed[] {
  const small = Math.max(7, radius * 0.45);
  return [
    ...view.prison.map((disc) => ({ disc, at: cells[COLOURS.indexOf(disc)], radius: RESTING_RADIUS })),
    ...view.boats.flat().map((disc, berth) => ({ disc, at: berths[berth], radius: RESTING_RADIUS })),
    // Covered discs peep out under the top one, the lowest on the left.
    ...view.path.flatMap(({ field, discs }) => {
      const [{ x, y }, covered] = [fields[field - 1], discs.length - 1];
      return discs.map((disc, height) =>
        height < covered
          ? {
              disc,
              at: { x: spread(height, covered, small * 2, x), y: y + radius * 0.78 },
              radius: small,
              isCovered: true,
            }
          : { disc, at: { x, y: y - (covered ? radius * 0.5 : 0) }, radius },
      );
    }),
  ];
}

/** `lit` is the disc whose landing stands out. */
type LandingProps = Parts & { lit: string | null };

/** For each offered move, a trail to where it would land. That of a step on its way stays. */
export function Trails({ lit, ...parts }: LandingProps) {
  return landings(parts).map(({ move, route }) => (
    <g key={move.step} {...landingAttributes(move, lit === move.disc || parts.scene.sent !== null)}>
      <path class="trail under" d={route} />
      <path class="trail" d={route} />
    </g>
  ));
}

/** And a faint disc there. The tray has the same moves as buttons. */
export function Ghosts({ lit, ...parts }: LandingProps) {
  return landings(parts).map(({ move, spot, size, hidesMover }) => (
    <g key={move.step} transform={`translate(${spot.x} ${spot.y})`} {...landingAttributes(move, lit === move.disc)}>
      <g class={classes("ghost", { passive: hidesMover })} onClick={() => parts.scene.send(move.step)}>
        <circle class="halo" r={size + 3} />
        <Token colour={move.disc} radius={size} />
      </g>
    </g>
  ));
}

function landingAttributes({ disc, step }: Move, lit: boolean) {
  return { class: classes("piece", disc, { lit }), "data-landing": step, "aria-hidden": true };
}

function landings({ scene: { view, sent }, layout: { fields, cells, berths, radius, between }, turn }: Parts) {
  const moves = sent ? view.moves.filter(({ step }) => step === sent) : turn.offered;
  return moves.map((move) => {
    const from = view.path.find(({ discs }) => discs.includes(move.disc))?.field ?? 0;
    const cell = cells[COLOURS.indexOf(move.disc)];
    const end = move.boat ? berths[view.boats.flat().length] : move.to ? fields[move.to - 1] : cell;
    const sharing = moves.filter(({ to }) => to === move.to && to > 0);
    const below = view.path.find(({ field }) => field === move.to)?.discs;
    const size = radius * (sharing.length > 1 || below ? 0.68 : 0.85);
    const spot = {
      x: sharing.length > 1 ? spread(sharing.indexOf(move), sharing.length, size * 1.7, end.x) : end.x,
      y: end.y - (below ? radius : 0),
    };
    const route = line([from ? fields[from - 1] : cell, ...between(from, move.to), spot]);
    // A touch there is more likely meant for the disc below, if that can move too.
    return { move, spot, size, route, hidesMover: moves.some(({ disc }) => below?.includes(disc)) };
  });
}
