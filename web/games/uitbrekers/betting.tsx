/** The bet: the convicts stand in a line-up, and go from there into the boats. */

import { useMemo } from "preact/hooks";
import { classes } from "../../shared/controls.tsx";
import { At, Control, Described, Fitted, Scaled, Text } from "../../shared/drawing.tsx";
import { oval, type Size, spread } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import { language, t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Piece } from "../../table/motion.tsx";
import { CREW_RADIUS } from "./art/boats.tsx";
import { Convict } from "./art/convict.tsx";
import { Ground, Planks, Sea, Sky } from "./art/landscape.tsx";
import { Wall } from "./art/prison.tsx";
import { Bet } from "./bet.ts";
import { Boats } from "./island.tsx";
import { fleetIn, seatsHeightOf, spareOf } from "./layout.ts";
import { BOAT_OF_BERTH, COLOURS } from "./pieces.ts";
import { Seats } from "./seats.tsx";
import { Caption } from "./tray.tsx";
import type { UitbrekersScene } from "./types.ts";
import { colourName, islandInWords } from "./words.ts";

const SILHOUETTE = "M-14 15V5q0-6 7-8a12.5 12.5 0 1 1 14 0q7 2 7 8v10Z";

function quayOf(size: Size, hasSeats: boolean, captions: number) {
  const { width, height } = size;
  const pitch = Math.min(78, (width - 8) / 7);
  const radius = Math.min(pitch * 0.46, 22 + spareOf(size) * 9);
  const top = (hasSeats ? seatsHeightOf(size) : 10) + 9 + spareOf(size) * 6;
  const floor = top + radius * 3 + 6;
  const lineUp = range(7).map((place) => ({ x: spread(place, 7, pitch, width / 2), y: floor - radius * 0.6 }));
  const fleet = fleetIn({ left: 0, top: floor + 18, width, height: height - floor - 28 - captions * 16 });
  return { ...size, pitch, top, floor, radius, lineUp, fleet, captionAt: height - 5 - captions * 8 };
}

export function Betting({ scene, size }: { scene: UitbrekersScene; size: Size }) {
  const { view, isHandOnly } = scene;
  const quay = useMemo(() => quayOf(size, !isHandOnly, view.options.races > 1 ? 2 : 1), [size, isHandOnly]);
  const scenery = useMemo(() => <Quay {...quay} values={view.options.boat_values} />, [quay, language.value]);
  const { fleet, lineUp } = quay;
  const bet = new Bet(scene);
  const { berths, open } = bet;
  return (
    <>
      <Described as={islandInWords(view)}>{scenery}</Described>
      {!isHandOnly && <Seats scene={scene} size={size} throws={[]} />}
      <At x={size.width / 2} y={quay.captionAt}>
        <Caption view={view} room={size.width - 16} />
      </At>
      {COLOURS.map((colour, place) => {
        const [berth, touch] = [berths.indexOf(colour), bet.convict(colour)];
        const isAboard = berth >= 0;
        const radius = isAboard ? CREW_RADIUS * fleet.scale : quay.radius;
        const label = t(isAboard ? "uitbrekers.bet.takeOut" : "uitbrekers.bet.putIn", {
          colour: colourName(colour),
          boat: BOAT_OF_BERTH[isAboard ? berth : open] + 1,
        });
        return (
          <Piece key={colour} id={colour} at={isAboard ? fleet.berths[berth] : lineUp[place]} duration={280}>
            <At y={-radius * 0.3}>
              <Control
                name={`convict-${colour}`}
                label={label}
                width={isAboard ? 40 * fleet.scale : quay.pitch}
                height={radius * 2.7}
                next={!isAboard && !touch.blocked}
                {...touch}
              >
                <g class={classes({ "on-its-way": scene.sent })} transform={`translate(0 ${radius * 0.3})`}>
                  <Convict colour={colour} radius={radius} mood={isAboard ? "glad" : "sly"} stands={!isAboard} />
                </g>
                {scene.advised && (isAboard || !touch.blocked) && (
                  <Advised name={`convict-${colour}`} width={radius * 1.8} height={radius * 2.6} />
                )}
              </Control>
            </At>
          </Piece>
        );
      })}
      {fleet.berths.map(
        (spot, berth) =>
          !berths[berth] && (
            <At key={berth} {...spot}>
              <Control
                name={`berth-${berth}`}
                label={t("uitbrekers.bet.berth", { boat: BOAT_OF_BERTH[berth] + 1 })}
                width={36 * fleet.scale}
                height={40 * fleet.scale}
                chosen={berth === open}
                press={() => scene.revise({ berths, berth })}
              >
                <Scaled by={(CREW_RADIUS * fleet.scale) / 20}>
                  <path d={SILHOUETTE} class={classes("berth", { open: berth === open })} />
                  {berth === open && (
                    <Text size={18} y={-12} class="dark">
                      ?
                    </Text>
                  )}
                </Scaled>
              </Control>
            </At>
          ),
      )}
    </>
  );
}

function Quay({
  width,
  height,
  top,
  floor,
  radius,
  lineUp,
  fleet,
  values,
}: ReturnType<typeof quayOf> & { values: number[] }) {
  const heightMarks = range(5).map((mark) => `M0 ${floor - 14 - mark * radius * 0.55}h${width}`);
  const pools = lineUp.map(({ x }) => oval(x, floor + 4, radius * 0.85, radius * 0.3));
  return (
    <g aria-hidden="true">
      <Sky left={0} top={0} width={width} height={floor} />
      <Sea left={0} top={floor} width={width} height={height - floor} />
      <Wall left={-8} top={top} width={width + 16} height={floor - top} />
      <path d={heightMarks.join("")} stroke="var(--paper)" stroke-opacity={0.35} />
      <Ground left={0} top={floor + 16} width={width} height={9} fill="#0a0f2440" />
      <Planks through={[-10, width + 10].map((x) => ({ x, y: floor + 6 }))} width={22} />
      <path class="shade" d={pools.join("")} />
      <Boats fleet={fleet} values={values} />
      {fleet.boats.map(({ x, y }, boat) => (
        <Fitted
          key={boat}
          words={t("uitbrekers.boat", { boat: boat + 1 })}
          size={14}
          room={80}
          x={x}
          y={y + 27 * fleet.scale + 10}
          class="light"
        />
      ))}
    </g>
  );
}
