/** Putting the convicts into boats. */

import { classes } from "../../shared/controls.tsx";
import { At, Control } from "../../shared/drawing.tsx";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Piece } from "../../table/motion.tsx";
import { Convict } from "./art.tsx";
import { Bet } from "./bet.ts";
import { BOAT_OF_BERTH } from "./layout.ts";
import { COLOURS } from "./pieces.ts";
import type { Parts } from "./types.ts";
import { colourName } from "./words.ts";

const RADIUS = 19;

export function Betting({ scene, layout }: Parts) {
  const bet = new Bet(scene);
  const { berths, open } = bet;
  return (
    <>
      {COLOURS.map((colour, cell) => {
        const [berth, touch] = [berths.indexOf(colour), bet.convict(colour)];
        const isAboard = berth >= 0;
        const label = t(isAboard ? "uitbrekers.bet.takeOut" : "uitbrekers.bet.putIn", {
          colour: colourName(colour),
          boat: BOAT_OF_BERTH[isAboard ? berth : open] + 1,
        });
        return (
          <Piece key={colour} id={colour} at={isAboard ? layout.berths[berth] : layout.cells[cell]}>
            <Control name={`convict-${colour}`} label={label} next={!isAboard && !touch.blocked} {...touch}>
              <g class={classes({ "on-its-way": scene.sent })}>
                <Convict colour={colour} radius={RADIUS} />
                {scene.advised && <Advised name={`convict-${colour}`} width={2 * RADIUS - 4} isRound />}
              </g>
            </Control>
          </Piece>
        );
      })}
      {layout.berths.map(
        (spot, berth) =>
          !berths[berth] && (
            <At key={berth} {...spot}>
              <Control
                name={`berth-${berth}`}
                label={t("uitbrekers.bet.berth", { boat: BOAT_OF_BERTH[berth] + 1 })}
                chosen={berth === open}
                press={() => scene.revise({ berths, berth })}
              >
                <circle r={RADIUS - 2} class={classes("berth", { open: berth === open })} />
              </Control>
            </At>
          ),
      )}
    </>
  );
}
