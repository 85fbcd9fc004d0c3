/** Where the dice would take the convicts, and the tracks of the moves that have just been made. */

import type { VNode } from "preact";
import { classes } from "../../shared/controls.tsx";
import { At } from "../../shared/drawing.tsx";
import { line, oval } from "../../shared/geometry.ts";
import { last } from "../../shared/lists.ts";
import { Coming, FADE_IN } from "../../table/timed.tsx";
import { Token } from "./art/tokens.tsx";
import { TUMBLE } from "./beats.ts";
import { COLOURS } from "./pieces.ts";
import type { Turn } from "./turn.ts";
import type { Move, Parts, UitbrekersScene } from "./types.ts";

type LandingsProps = Parts & {
  /** The disc whose landing stands out. */
  lit: string | null;
};

/** A ring for each offered move. They lie under the convicts, so that they hide none. The tray has the same moves as buttons. */
export function Landings({ lit, ...parts }: LandingsProps) {
  const { scene, turn } = parts;
  // Up to seven convicts can be pulled back, and rings around their neighbours would be a tangle. The tray says who is hit.
  const all = landings(parts).filter(({ move, isTaken }) => !(turn.pulling && isTaken) || move.disc === lit);
  return (
    <AfterTheRoll scene={scene}>
      {all.map(({ move, spot, ring, token, isTaken }) => (
        <g
          key={move.step}
          transform={`translate(${spot.x} ${spot.y})`}
          class={classes(move.disc, { lit: lit === move.disc })}
          data-landing={move.step}
          aria-hidden="true"
        >
          <g class="ghost" onClick={() => turn.play(move)}>
            {ring > 0 && <path class={classes("halo", { around: isTaken })} d={oval(0, 1, ring, ring * 0.82)} />}
            <At {...token}>
              {token.x !== 0 && <circle class="halo" r={token.radius + 3} />}
              <Token colour={move.disc} radius={token.radius} />
            </At>
          </g>
        </g>
      ))}
    </AfterTheRoll>
  );
}

/** The dotted way to each ring. It keeps to the road, and ends at the jetty or the hole in the wall. */
export function Trails({ lit, scene, layout, turn }: LandingsProps) {
  const moves = movesOnShow(scene, turn).filter(({ disc }) => !turn.pulling || disc === lit);
  return (
    <AfterTheRoll scene={scene}>
      {moves.map(({ step, disc, to }) => {
        const from = scene.view.path.find(({ discs }) => discs.includes(disc))?.field ?? 0;
        const route = line(layout.stretch(from, to));
        return (
          <g key={step} class={classes(disc, { lit: lit === disc || scene.sent !== null })}>
            <path class="trail under" d={route} />
            <path class="trail" d={route} />
          </g>
        );
      })}
    </AfterTheRoll>
  );
}

function AfterTheRoll({ scene, children }: { scene: UitbrekersScene; children: VNode[] }) {
  if (!children.length) return null;
  const isRolling = scene.events.some(({ type }) => type === "roll");
  return (
    <Coming at={isRolling && TUMBLE} frames={FADE_IN} duration={150} onClickCapture={ignoreWhileUnseen}>
      {children}
    </Coming>
  );
}

function ignoreWhileUnseen(event: MouseEvent & { currentTarget: Element }): void {
  if (getComputedStyle(event.currentTarget).opacity === "0") event.stopPropagation();
}

/** They stay until the next throw, so that a quick turn can still be read afterwards. */
export function Tracks({ layout, throws, turn }: Parts) {
  if (turn.offered.length || turn.planned.length) return null;
  return last(throws)?.moves.map(({ step, disc, from, to }) => (
    <path key={step} class={`track ${disc}`} d={line(layout.stretch(from, to))} stroke-width={layout.radius * 0.6} />
  ));
}

function movesOnShow({ view, sent }: UitbrekersScene, turn: Turn): Move[] {
  if (turn.planned.length) return [];
  return sent ? view.moves.filter(({ step }) => step === sent) : turn.offered;
}

function landings({ scene, layout: { fields, cells, fleet, radius, width }, turn }: Parts) {
  const [{ view }, moves] = [scene, movesOnShow(scene, turn)];
  return moves.map((move) => {
    const cell = cells[COLOURS.indexOf(move.disc)];
    const spot = move.boat ? fleet.berths[view.boats.flat().length] : move.to ? fields[move.to - 1] : cell;
    const sharing = moves.filter(({ to }) => to > 0 && to === move.to);
    const isTaken = view.path.some(({ field }) => field === move.to);
    const marks = ringMarks(
      move.boat || !move.to ? Math.min(radius, 15) : radius * (turn.pulling && !isTaken ? 0.8 : 1),
      isTaken,
      Math.max(0, sharing.indexOf(move)),
      sharing.length,
    );
    // Toward the middle of the board, where there is room.
    if (spot.x > width / 2) marks.token.x *= -1;
    return { move, spot, isTaken, ...marks };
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
