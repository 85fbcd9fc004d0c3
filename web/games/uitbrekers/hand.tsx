/** What a phone shows while a television has the table: the bet in its boats, and the dice. */

import { useMemo } from "preact/hooks";
import { At, Box, Described, Fitted, Scaled, Text } from "../../shared/drawing.tsx";
import type { Size } from "../../shared/geometry.ts";
import { t } from "../../shared/texts.ts";
import { Changing } from "../../table/timed.tsx";
import { CREW_RADIUS } from "./art/boats.tsx";
import { Convict } from "./art/convict.tsx";
import { Sea } from "./art/landscape.tsx";
import { Tick } from "./art/tokens.tsx";
import { Boats } from "./island.tsx";
import { fleetIn } from "./layout.ts";
import { BOAT_OF_BERTH } from "./pieces.ts";
import { throwsIn } from "./throws.ts";
import { shownBet } from "./ticket.tsx";
import { Caption, Tray } from "./tray.tsx";
import { Turn } from "./turn.ts";
import type { UitbrekersScene } from "./types.ts";

const HEADING = 42;
const MOODS = { right: "glad", open: "sly", wrong: "startled" } as const;

export function Hand({ scene, size }: { scene: UitbrekersScene; size: Size }) {
  const { view } = scene;
  const { width, height, tall } = size;
  // Until the race begins there are no dice and no points, so the bet has the whole screen.
  const isWaiting = view.phase === "betting" || view.phase === "lot";
  const besideTheTray = tall
    ? { width, height: height - Math.min(250, height * 0.46) }
    : { width: width * 0.46, height };
  const sea = isWaiting ? { width, height } : besideTheTray;
  const tray = tall
    ? { left: 0, top: sea.height, width, height: height - sea.height }
    : { left: sea.width, top: 0, width: width - sea.width, height };
  const fleet = useMemo(
    () => fleetIn({ left: 0, top: HEADING, width: sea.width, height: sea.height - HEADING }),
    [size, isWaiting],
  );
  const scenery = useMemo(
    () => (
      <g aria-hidden="true">
        <Sea left={0} top={0} {...sea} />
        <Boats fleet={fleet} values={view.options.boat_values} />
      </g>
    ),
    [fleet],
  );
  const shown = shownBet(scene);
  return (
    <>
      {scenery}
      {shown && (
        <Described as={shown.words} data-key="my-bet">
          {!isWaiting && (
            <At x={sea.width / 2} y={HEADING / 2 + 2}>
              <Box class="slip" width={180} height={34} rx={10} />
              <Fitted words={t("uitbrekers.bet.now")} size={16} room={112} x={-24} class="dark" />
              <Changing
                {...shown.scored}
                draw={(points) => (
                  <Text size={25} x={60} class="dark">
                    {points}
                  </Text>
                )}
              />
            </At>
          )}
          {shown.bet.flat().map((disc, berth) => (
            <At key={disc} {...fleet.berths[berth]}>
              <Changing
                {...shown.verdict(BOAT_OF_BERTH[berth], disc)}
                draw={(verdict) => (
                  <>
                    <g class={verdict}>
                      <Convict colour={disc} radius={CREW_RADIUS * fleet.scale} mood={MOODS[verdict]} />
                    </g>
                    <Scaled by={fleet.scale * 1.2}>{verdict === "right" && <Tick x={10} y={8} />}</Scaled>
                  </>
                )}
              />
            </At>
          ))}
        </Described>
      )}
      {isWaiting ? (
        <At x={width / 2} y={HEADING / 2}>
          <Caption view={view} room={width - 16} />
        </At>
      ) : (
        <Tray scene={scene} turn={new Turn(scene)} area={tray} isFullWidth throws={throwsIn(view)} />
      )}
    </>
  );
}
