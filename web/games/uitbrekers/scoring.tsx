/** The scoring show: at dawn the boats sail one by one, the bets on each are turned over, and the points count up. */

import { useMemo } from "preact/hooks";
import { At, Described, Scaled } from "../../shared/drawing.tsx";
import { allOfType, lastOfType } from "../../shared/events.ts";
import type { Size } from "../../shared/geometry.ts";
import { Coming } from "../../table/timed.tsx";
import { CrewedBoat } from "./art/boats.tsx";
import { Dawn, FarIsland } from "./art/dawn.tsx";
import { Sea } from "./art/landscape.tsx";
import { clamp } from "./art/shapes.ts";
import { SHOW } from "./beats.ts";
import { ScoreRow } from "./score-row.tsx";
import type { UitbrekersScene } from "./types.ts";
import { harbourOf } from "./voyage.ts";
import { colourName, crewsInWords } from "./words.ts";

const RISING = [{ opacity: 0, transform: "translateY(30px)", easing: "ease-out" }, { transform: "none" }];

/** Without `isPlaying` it is the show's last picture. */
export function Scoring({ scene, size, isPlaying }: { scene: UitbrekersScene; size: Size; isPlaying: boolean }) {
  const { view, names } = scene;
  const { width, height, tall } = size;
  const boats = lastOfType(view.history, "race_end")?.boats ?? view.boats;
  const reveals = allOfType(view.history, "reveal").slice(-names.length);

  const rowPitch = clamp(40, (height - (tall ? 150 : 130)) / names.length, tall ? 84 : 66);
  const rowsTop = height - 3 - rowPitch * names.length;
  const rowWidth = Math.min(width - 10, 700);
  const { fleet, island, hasCloseUp, voyage } = harbourOf(width, rowsTop, rowWidth);
  const horizon = island.y;
  const scenery = useMemo(
    () => (
      <>
        <Dawn width={width} height={horizon} />
        <Sea left={0} top={horizon} width={width} height={height - horizon} />
        <At {...island}>
          <Scaled by={Math.min(1.3, horizon / 52)}>
            <FarIsland />
          </Scaled>
        </At>
      </>
    ),
    [size],
  );
  const sailing = fleet.boats.map((spot, boat) => (
    <At key={boat} {...spot}>
      <Coming at={isPlaying && SHOW.boats[boat].sails} {...voyage(spot)}>
        <Scaled by={fleet.scale}>
          <CrewedBoat number={boat} value={view.options.boat_values[boat]} crew={boats[boat]} mood="glad" />
        </Scaled>
      </Coming>
    </At>
  ));
  return (
    <>
      <Described as={crewsInWords(boats.map((crew) => crew.map(colourName)))} class="keep-clear">
        {scenery}
        {hasCloseUp ? sailing : sailing.reverse()}
      </Described>
      <g class="bets keep-clear">
        {reveals.map((reveal, row) => (
          <At key={reveal.seat} x={width / 2} y={rowsTop + (row + 0.5) * rowPitch}>
            <Coming at={isPlaying && SHOW.begins + row * 40} frames={RISING} duration={240}>
              <ScoreRow {...reveal} {...{ scene, boats, isPlaying, tall }} width={rowWidth} height={rowPitch - 4} />
            </Coming>
          </At>
        ))}
      </g>
    </>
  );
}
