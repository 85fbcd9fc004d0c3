/** The scoring show: at dawn the boats sail one by one, the bets on each are turned over, and the points count up. */

import { useMemo } from "preact/hooks";
import { At, Described, Scaled } from "../../shared/drawing.tsx";
import { allOfType, lastOfType } from "../../shared/events.ts";
import type { Size } from "../../shared/geometry.ts";
import { CrewedBoat } from "./art/boats.tsx";
import { Dawn, FarIsland } from "./art/dawn.tsx";
import { Sea } from "./art/landscape.tsx";
import { clamp } from "./art/shapes.ts";
import { SHOW } from "./beats.ts";
import { inRow } from "./layout.ts";
import { ScoreRow } from "./score-row.tsx";
import { Coming } from "./timed.tsx";
import type { UitbrekersScene } from "./types.ts";
import { colourName, crewsInWords } from "./words.ts";

/** Without `isPlaying` it is the show's last picture. */
export function Scoring({ scene, size, isPlaying }: { scene: UitbrekersScene; size: Size; isPlaying: boolean }) {
  const { view, names } = scene;
  const { width, height, tall } = size;
  const boats = lastOfType(view.history, "race_end")?.boats ?? view.boats;
  const reveals = allOfType(view.history, "reveal").slice(-names.length);

  const rowPitch = clamp(40, (height - (tall ? 150 : 130)) / names.length, tall ? 84 : 66);
  const rowsTop = height - 3 - rowPitch * names.length;
  const rowWidth = Math.min(width - 10, 700);
  const scale = Math.min(rowWidth / 362, rowsTop / 92);
  const rail = Math.min(rowsTop - 30 * scale - 2, rowsTop * 0.6 + 50 * scale);
  const fleet = inRow({ left: (width - rowWidth) / 2, top: rail, width: rowWidth }, scale);
  const horizon = Math.max(34, Math.min(rail - 56 * scale, rowsTop * 0.45));
  const island = { x: width * 0.14, y: horizon };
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
  return (
    <>
      <Described as={crewsInWords(boats.map((crew) => crew.map(colourName)))} class="keep-clear">
        {scenery}
        {fleet.boats
          .map((spot, boat) => (
            <At key={boat} {...spot}>
              <Coming
                at={isPlaying && SHOW.boats[boat].sails}
                frames={voyage(island.x - spot.x, island.y - spot.y)}
                duration={SHOW.sailing + 350}
              >
                <Scaled by={fleet.scale}>
                  <CrewedBoat number={boat} value={view.options.boat_values[boat]} crew={boats[boat]} mood="glad" />
                </Scaled>
              </Coming>
            </At>
          ))
          .reverse()}
      </Described>
      <g class="bets keep-clear">
        {reveals.map((reveal, row) => (
          <At key={reveal.seat} x={width / 2} y={rowsTop + (row + 0.5) * rowPitch}>
            <ScoreRow {...reveal} {...{ scene, boats, isPlaying, tall }} width={rowWidth} height={rowPitch - 4} />
          </At>
        ))}
      </g>
    </>
  );
}

/** From a speck at the island, which is so far away, to the boat's place. */
function voyage(x: number, y: number): Keyframe[] {
  const at = (share: number, turn: number, scale: number) =>
    `translate(${x * share}px, ${y * share * share}px) rotate(${turn}deg) scale(${scale})`;
  return [
    { opacity: 0, transform: at(1, 0, 0.1) },
    { opacity: 1, transform: at(0.85, -6, 0.22), offset: 0.12 },
    { transform: at(0.35, 5, 0.65), offset: 0.42, easing: "ease-out" },
    { transform: at(0, -6, 1.15), offset: 0.7, easing: "ease-in-out" },
    { opacity: 1, transform: at(0, 0, 1) },
  ];
}
