/** The table of De Uitbrekers. */

import { useMemo, useState } from "preact/hooks";
import { classes } from "../../shared/controls.tsx";
import { At, Box, Described, FittedName, Text } from "../../shared/drawing.tsx";
import { type Size, spread } from "../../shared/geometry.ts";
import { present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Token } from "./art.tsx";
import { Betting } from "./betting.tsx";
import { Discs, Ghosts, Trails } from "./discs.tsx";
import { Island } from "./island.tsx";
import { layOut } from "./layout.ts";
import { partsOf } from "./pieces.ts";
import { Tray } from "./tray.tsx";
import { Turn } from "./turn.ts";
import type { Parts, UitbrekersScene } from "./types.ts";
import { betInWords } from "./words.ts";

export function Board({ scene, size }: { scene: UitbrekersScene; size: Size }) {
  const { view, legal, sent } = scene;
  const { path_length, boat_values } = view.options;
  const layout = useMemo(() => layOut(size, view), [size]);
  const island = useMemo(() => <Island layout={layout} boatValues={boat_values} />, [layout]);
  const parts = { scene, layout, turn: new Turn(scene) };
  /** The disc on whose button the pointer or the focus is. */
  const [attended, attend] = useState<{ disc: string | null; view: unknown } | null>(null);
  const lit = attended?.view === view ? attended.disc : null;
  const isBetting = view.phase === "betting" && (legal.length > 0 || sent !== null);
  return (
    <>
      <Described as={t("uitbrekers.island", { fields: path_length, values: boat_values.join(", ") })}>
        {island}
      </Described>
      {layout.seats.map((_, seat) => (
        <Plate key={seat} seat={seat} {...parts} />
      ))}
      {!isBetting && (
        <>
          <ShownBet {...parts} />
          <Trails {...parts} lit={lit} />
          <Ghosts {...parts} lit={lit} />
          <Discs {...parts} />
        </>
      )}
      <Tray {...parts} light={(disc) => attend({ disc, view })} />
      {isBetting && <Betting {...parts} />}
    </>
  );
}

function Plate({ scene: { view, names }, layout: { seats, seatWidth }, seat }: Parts & { seat: number }) {
  const isBetting = view.phase === "betting";
  const acting = isBetting ? !view.has_bet[seat] : view.player === seat || view.winners.includes(seat);
  const showsScore = view.options.races > 1 || view.is_over;
  const below = present([isBetting && view.has_bet[seat] && "✓", showsScore && String(view.scores[seat])]).join(" ");
  return (
    <At {...seats[seat]}>
      <Described
        as={`${names[seat]}, ${t("points", { count: view.scores[seat] })}`}
        class={classes("plate", { acting })}
      >
        <Box width={seatWidth} height={32} rx={9} />
        <FittedName names={names} seat={seat} size={12.5} room={seatWidth - 4} y={below ? -7 : 0} />
        {below && (
          <Text size={12} y={8}>
            {below}
          </Text>
        )}
      </Described>
    </At>
  );
}

/** Under each boat, whom you bet on; with everything open, whom the player in turn did. Or else the bet advised. */
function ShownBet({ scene: { view, advised }, layout: { boats } }: Parts) {
  const owner = view.seat ?? view.player;
  const advisedBet = advised?.startsWith("bet") ? partsOf(advised)[1] : null;
  const bet = advisedBet ?? (owner === null ? null : view.bets[owner]);
  if (!bet) return null;
  return (
    <Described as={t("uitbrekers.bet.shown", { bet: betInWords(bet) })} data-key="my-bet">
      {bet.map((crew, boat) => (
        <At key={boat} x={boats[boat].x} y={boats[boat].y + 47}>
          <Box width={crew.length * 22 + 6} height={24} rx={7} class="slip" />
          {advisedBet && <Advised name={`boat-${boat + 1}`} width={crew.length * 22 + 6} height={24} hasBulbBelow />}
          {crew.map((disc, index) => {
            const boarded = view.boats.findIndex((aboard) => aboard.includes(disc));
            const isLost = boarded !== boat && (boarded >= 0 || view.boats[boat].length === crew.length);
            return (
              <At key={disc} x={spread(index, crew.length, 22, 0)}>
                {boarded === boat && <circle class="hit" r={10.5} />}
                <g class={classes({ idle: isLost })}>
                  <Token colour={disc} radius={8.5} />
                </g>
                {isLost && <path class="miss" d="M-8 8 8-8" />}
              </At>
            );
          })}
        </At>
      ))}
    </Described>
  );
}
