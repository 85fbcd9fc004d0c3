/** Where the dice would take the convicts, and the tracks of the moves that have just been made. */

import { classes } from "../../shared/controls.tsx";
import { At } from "../../shared/drawing.tsx";
import { line } from "../../shared/geometry.ts";
import { last } from "../../shared/lists.ts";
import { oval } from "./art/shapes.ts";
import { Token } from "./art/tokens.tsx";
import { TUMBLE } from "./beats.ts";
import { COLOURS } from "./pieces.ts";
import { Coming } from "./timed.tsx";
import type { Move, Parts } from "./types.ts";

/**
 * For each offered move, a trail and a ring. They lie under the convicts, so that they hide none. The tray has the same
 * moves as buttons. `lit` is the disc whose landing stands out.
 */
export function Landings({ lit, ...parts }: Parts & { lit: string | null }) {
  const { scene, turn } = parts;
  const all = landings(parts);
  if (!all.length) return null;
  return (
    <Coming at={scene.events.some(({ type }) => type === "roll") && TUMBLE} duration={150}>
      {all.map(({ move, route }) => (
        <g key={move.step} {...attributesOf(move, lit === move.disc || scene.sent !== null)}>
          <path class="trail under" d={route} />
          <path class="trail" d={route} />
        </g>
      ))}
      {all.map(({ move, spot, ring, token, isTaken }) => (
        <g key={move.step} transform={`translate(${spot.x} ${spot.y})`} {...attributesOf(move, lit === move.disc)}>
          <g class="ghost" onClick={() => turn.play(move)}>
            {ring > 0 && <path class={classes("halo", { around: isTaken })} d={oval(0, 1, ring, ring * 0.82)} />}
            <At {...token}>
              {token.x !== 0 && <circle class="halo" r={token.radius + 3} />}
              <Token colour={move.disc} radius={token.radius} />
            </At>
          </g>
        </g>
      ))}
    </Coming>
  );
}

/** They stay until the next throw, so that a quick turn can still be read afterwards. */
export function Tracks({ layout, throws, turn }: Parts) {
  if (turn.offered.length) return null;
  return last(throws)?.moves.map(({ step, disc, from, to }) => (
    <path key={step} class={`track ${disc}`} d={line(layout.stretch(from, to))} stroke-width={layout.radius * 0.6} />
  ));
}

function attributesOf({ disc, step }: Move, lit: boolean) {
  return { class: classes("piece", disc, { lit }), "data-landing": step, "aria-hidden": true };
}

function landings({ scene: { view, sent }, layout: { fields, cells, fleet, radius, stretch, width }, turn }: Parts) {
  const moves = sent ? view.moves.filter(({ step }) => step === sent) : turn.offered;
  return moves.map((move) => {
    const from = view.path.find(({ discs }) => discs.includes(move.disc))?.field ?? 0;
    const cell = cells[COLOURS.indexOf(move.disc)];
    const spot = move.boat ? fleet.berths[view.boats.flat().length] : move.to ? fields[move.to - 1] : cell;
    const sharing = moves.filter(({ to }) => to > 0 && to === move.to);
    const isTaken = view.path.some(({ field }) => field === move.to);
    const marks = ringMarks(
      move.boat || !move.to ? Math.min(radius, 15) : radius,
      isTaken,
      Math.max(0, sharing.indexOf(move)),
      sharing.length,
    );
    // Toward the middle of the board, where there is room.
    if (spot.x > width / 2) marks.token.x *= -1;
    return { move, spot, isTaken, route: line([...stretch(from, move.to), ...(move.to ? [spot] : [])]), ...marks };
  });
}

/** The mover's token lies inside the ring on a free field, and on its rim if the field is taken or `count` moves end there. */
function ringMarks(radius: number, isTaken: boolean, place: number, count: number) {
  const ring = place === 0 ? radius * (isTaken ? 1.25 : 1.05) + 2 : 0;
  if (!isTaken && count < 2) return { ring, token: { x: 0, y: 0, radius: radius * 0.68 } };
  const angle = isTaken ? 0.35 + place * 2.44 : (2 * Math.PI * place) / count + 0.01;
  const away = radius * (isTaken ? 1.45 : 0.62);
  return {
    ring,
    token: { x: away * Math.cos(angle), y: away * Math.sin(angle) * 0.8, radius: Math.max(7, radius * 0.5) },
  };
}
