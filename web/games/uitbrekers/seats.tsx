/** The players, each with whom they last pushed and pulled. */

import type { Look } from "../../shared/cast/looks.ts";
import { classes } from "../../shared/controls.tsx";
import { At, Box, Described, FittedName, Text } from "../../shared/drawing.tsx";
import { type Size, spread } from "../../shared/geometry.ts";
import { present } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import { Face, spokenName, useLooks } from "../../table/faces.tsx";
import { memo } from "../../table/memo.tsx";
import { Tick } from "./art/tokens.tsx";
import { Evidence } from "./evidence.tsx";
import { seatsHeightOf } from "./layout.ts";
import { plateOf } from "./plate.ts";
import { evidenceOf, type Throw } from "./throws.ts";
import type { UitbrekersScene } from "./types.ts";
import { colourName } from "./words.ts";

interface SeatsProps {
  scene: UitbrekersScene;
  size: Size;
  throws: Throw[];
}

export function Seats({ scene: { view, names }, size, throws }: SeatsProps) {
  const [pitch, height] = [Math.min(190, (size.width - 4) / names.length), seatsHeightOf(size) - 5];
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

const Seat = memo((props: SeatProps) => {
  const { seat, names, look, width, height, isBetting, acting, hasBet, score, showsScore, pushed, pulled } = props;
  const { face, radius, name, slip, ...rows } = plateOf(width, height);
  const { size } = face;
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
        <At {...slip}>
          <Box width={22} height={15} rx={3} class={hasBet ? "slip" : "no-slip"} />
          {hasBet && <Tick x={0} y={0} />}
        </At>
      )}
    </Described>
  );
});
