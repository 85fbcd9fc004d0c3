/** The convicts in the race, and where the dice would take them. */

import { classes } from "../../shared/controls.tsx";
import { At, Described } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { line, type Point, spread, TOUCH } from "../../shared/geometry.ts";
import { Advised } from "../../table/advised.tsx";
import { Piece } from "../../table/motion.tsx";
import { Convict, Token } from "./art.tsx";
import { HOP } from "./pacing.ts";
import { COLOURS } from "./pieces.ts";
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
          {turn.advisedDisc === disc && <Advised name={`disc-${disc}`} width={2 * radius} isRound />}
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

/** And a ring there. It lies under the convicts, so that it hides none. The tray has the same moves as buttons. */
export function Ghosts({ lit, ...parts }: LandingProps) {
  return landings(parts).map(({ move, spot, ring, token }) => (
    <g key={move.step} transform={`translate(${spot.x} ${spot.y})`} {...landingAttributes(move, lit === move.disc)}>
      <g class="ghost" onClick={() => parts.scene.send(move.step)}>
        {ring > 0 && <circle class="halo" r={ring} />}
        <At {...token}>
          <circle class="halo" r={token.radius + 3} />
          <Token colour={move.disc} radius={token.radius} />
        </At>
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
    const sharing = moves.filter(({ to }) => to > 0 && to === move.to);
    const below = view.path.find(({ field }) => field === move.to)?.discs.length ?? 0;
    const marks = ringMarks(radius, below, Math.max(0, sharing.indexOf(move)), sharing.length);
    const route = line([from ? fields[from - 1] : cell, ...between(from, move.to), end]);
    return { move, spot: end, route, ...marks };
  });
}

/** The mover's token lies on a free field, and on the rim of a ring around an occupied one. `count` moves end there. */
function ringMarks(radius: number, below: number, place: number, count: number) {
  const ring = below && place === 0 ? radius * (below > 1 ? 1.5 : 1) + 4 : 0;
  if (!below && count < 2) return { ring, token: { x: 0, y: 0, radius: radius * 0.85 } };
  const angle = 2 * Math.PI * (place / Math.max(count, below ? 4 : 2) - 1 / 8);
  const away = radius * (below > 1 ? 1.7 : below ? 1.5 : 0.65);
  return { ring, token: { x: away * Math.cos(angle), y: away * Math.sin(angle), radius: radius * 0.5 } };
}
