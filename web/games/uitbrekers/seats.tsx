/** The players, each with whom they last pushed and pulled. */

import type { Look } from "../../shared/cast/looks.ts";
import { classes } from "../../shared/controls.tsx";
import { At, Box, Described, FittedName, Text } from "../../shared/drawing.tsx";
import { type Size, spread } from "../../shared/geometry.ts";
import { present } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import { Face, spokenName, useLooks } from "../../table/faces.tsx";
import { memoised } from "./art/memoised.tsx";
import { Tick, Token } from "./art/tokens.tsx";
import { seatsHeightOf } from "./layout.ts";
import { evidenceOf, type Throw } from "./throws.ts";
import type { Disc, UitbrekersScene } from "./types.ts";
import { colourName } from "./words.ts";

interface SeatsProps {
  scene: UitbrekersScene;
  size: Size;
  throws: Throw[];
}

export function Seats({ scene: { view, names }, size, throws }: SeatsProps) {
  const [pitch, height] = [Math.min(170, (size.width - 4) / names.length), seatsHeightOf(size) - 5];
  const isBetting = view.phase === "betting";
  return useLooks().map((look, seat) => (
    <At key={seat} x={spread(seat, names.length, pitch, size.width / 2)} y={height / 2 + 3}>
      <Seat
        {...{ seat, names, look, height, isBetting }}
        {...evidenceOf(throws, seat)}
        width={pitch - 3}
        acting={!isBetting && view.player === seat}
        hasBet={view.has_bet[seat]}
        score={view.scores[seat]}
        showsScore={view.race > 1}
      />
    </At>
  ));
}

/** A narrow plate has its name along the bottom and the evidence in two rows. A wide one has both beside the face. */
function arrangement(width: number, height: number) {
  const isWide = width >= 128;
  const size = isWide ? height - 2 : Math.min(height - 13, width * 0.46);
  const face = { x: (size - width) / 2 + 1, y: isWide ? 0 : (size - height) / 2 + 0.5 };
  const [from, room] = [face.x + size / 2 + 2, width - size - 6];
  if (isWide) {
    const radius = Math.min(10, (room - 24) / 7.4);
    const pushed = { x: from + 2, y: height * 0.2, room: radius * 5.6 + 9 };
    const pulled = { ...pushed, x: pushed.x + pushed.room + 3 };
    return { size, face, radius, pushed, pulled, name: { x: from + room / 2, y: -height * 0.22, room, size: 14 } };
  }
  const radius = Math.min((height - 15) / 4.2, room / 5.4);
  const pushed = { x: from, y: radius + 2 - height / 2, room };
  const pulled = { ...pushed, y: pushed.y + radius * 2 + 1 };
  return { size, face, radius, pushed, pulled, name: { x: 0, y: height / 2 - 7.5, room: width - 6, size: 12.5 } };
}

interface SeatProps extends ReturnType<typeof evidenceOf> {
  seat: number;
  names: string[];
  look: Look;
  width: number;
  height: number;
  isBetting: boolean;
  acting: boolean;
  hasBet: boolean;
  score: number;
  showsScore: boolean;
}

const Seat = memoised((props: SeatProps) => {
  const { seat, names, look, width, height, isBetting, acting, hasBet, score, showsScore, pushed, pulled } = props;
  const { size, face, radius, name, ...rows } = arrangement(width, height);
  const words = present([
    `${spokenName(names[seat], look)}, ${t("points", { count: score })}`,
    isBetting && hasBet && t("uitbrekers.seat.hasBet"),
    pushed.length > 0 && t("uitbrekers.seat.pushed", { colours: listed(pushed.map(colourName)) }),
    pulled.length > 0 && t("uitbrekers.seat.pulled", { colours: listed(pulled.map(colourName)) }),
  ]);
  return (
    <Described as={words.join(". ")} class={classes("seat", { acting })}>
      <g class="plate">
        <Box
          width={width}
          height={height}
          rx={12}
          fill={acting ? look.colour : "#131b38e6"}
          stroke={acting ? "var(--paper)" : look.colour}
        />
        <FittedName names={names} seat={seat} {...name} />
      </g>
      <At {...face}>
        <Face seat={seat} size={size} />
        {showsScore && (
          <At x={8 - size / 2} y={6 - size / 2}>
            <Box
              class="inked"
              width={8 + String(score).length * 6.5}
              height={13}
              rx={6.5}
              fill="var(--paper)"
              stroke-width={1.2}
            />
            <Text size={11} class="dark">
              {score}
            </Text>
          </At>
        )}
      </At>
      <Evidence kind="pushed" discs={pushed} radius={radius} {...rows.pushed} />
      <Evidence kind="pulled" discs={pulled} radius={radius} {...rows.pulled} />
      {isBetting && (
        <At x={name.x || rows.pushed.x + rows.pushed.room / 2} y={(rows.pushed.y + rows.pulled.y) / 2}>
          <Box width={22} height={15} rx={3} class={hasBet ? "slip" : "no-slip"} />
          {hasBet && <Tick x={0} y={0} />}
        </At>
      )}
    </Described>
  );
});

const ARROWS = { pushed: "M0-4 5 0 0 4Z", pulled: "M5-4 0 0 5 4Z" };

interface EvidenceProps {
  kind: keyof typeof ARROWS;
  discs: Disc[];
  x: number;
  y: number;
  room: number;
  radius: number;
}

function Evidence({ kind, discs, x, y, room, radius }: EvidenceProps) {
  if (!discs.length) return null;
  const pitch = Math.min(radius * 2, (room - 7 - radius * 2) / Math.max(1, discs.length - 1));
  return (
    <g class={kind} transform={`translate(${x} ${y})`}>
      <path class="arrow" d={ARROWS[kind]} />
      {discs.map((disc, index) => (
        <At key={disc} x={7 + radius + index * pitch}>
          <Token colour={disc} radius={radius} />
        </At>
      ))}
    </g>
  );
}
