/** The table of Help! */

import type { ComponentChildren } from "preact";
import { At, Described, Text } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import type { Size } from "../../shared/geometry.ts";
import { lastIndexWhere, range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Animated, UNSEEN } from "../../table/motion.tsx";
import { Back, Face, Outline } from "./art.tsx";
import { Choices } from "./choices.ts";
import { Flights, flightTime } from "./flights.tsx";
import { Hand } from "./hand.tsx";
import { Handed } from "./handed.tsx";
import { CARD_SHAPE, layOut } from "./layout.ts";
import { JokerValues, Row } from "./row.tsx";
import { Lifeline, Seats } from "./seats.tsx";
import type { HelpScene, HelpView, Parts } from "./types.ts";

export function Board({ scene, size }: { scene: HelpScene; size: Size }) {
  const parts = { scene, layout: layOut(size, scene.view), choices: new Choices(scene) };
  return (
    <>
      <Lifeline {...parts} />
      <Seats {...parts} />
      {parts.choices.naming ? (
        <JokerValues {...parts} />
      ) : (
        <>
          {!(size.tall && scene.view.handed) && <Direction {...parts} tall={size.tall} />}
          <Piles {...parts} hasDiscards={size.tall || !scene.view.handed} />
          <Row {...parts} />
          <Handed {...parts} />
        </>
      )}
      <Hand {...parts} />
      <Flights {...parts} />
    </>
  );
}

function Direction({ scene: { view }, layout, tall }: Parts & { tall: boolean }) {
  const round = t("help.round", { number: view.round });
  const way = t(view.clockwise ? "help.clockwise" : "help.counterClockwise");
  return (
    <At {...layout.direction}>
      <Described as={`${round}, ${way}`} class="on-felt">
        <path
          class="arrow"
          d="M9.5 6A11 11 0 1 1 8.5-7.5M10-15l-1 8-8-.5"
          transform={`translate(0 ${tall ? -19 : 0}) scale(${view.clockwise ? 1 : -1} 1)`}
        />
        <Text {...(tall ? { size: 14, y: 8 } : { size: 13, x: -22, "text-anchor": "end" })}>{round}</Text>
        <Text size={11} {...(tall ? { y: 24 } : { x: 22, "text-anchor": "start" })}>
          {way}
        </Text>
      </Described>
    </At>
  );
}

function Piles({ scene: { view, before, events }, layout, hasDiscards }: Parts & { hasDiscards: boolean }) {
  const { pile, discards, pileWidth } = layout;
  // Until the cards have flown there, the discards look as they did.
  const earlier = before && view.discards.length > before.discards.length ? before : null;
  const duration = flightTime(events);
  return (
    <>
      <At {...pile}>
        <Heap name="pile" count={view.pile_size} width={pileWidth}>
          <Back width={pileWidth} />
        </Heap>
      </At>
      {hasDiscards && (
        <At {...discards}>
          <Animated play={earlier !== null && { frames: UNSEEN, duration }}>
            <Discards view={view} width={pileWidth} />
          </Animated>
          {earlier && (
            <Animated opacity={0} aria-hidden="true" play={{ frames: [{ opacity: 1 }, { opacity: 1 }], duration }}>
              <Discards view={earlier} width={pileWidth} />
            </Animated>
          )}
        </At>
      )}
    </>
  );
}

function Discards({ view, width }: { view: HelpView; width: number }) {
  return (
    <Heap name="discards" count={view.discards.length} width={width}>
      <g class="spent">
        <Face card={lastDiscard(view)} width={width} />
      </g>
    </Heap>
  );
}

function lastDiscard({ history }: HelpView): string {
  const event = history[lastIndexWhere(history, ({ type }) => ["switch", "zap", "pass", "full_row"].includes(type))];
  if (event?.type === "full_row") return lastOfType(history.slice(0, history.indexOf(event)), "lay")?.card ?? "no";
  return event?.type === "switch" || event?.type === "zap" ? event.type : "no";
}

/** Its child is the top card. */
function Heap({
  name,
  count,
  width,
  children,
}: {
  name: string;
  count: number;
  width: number;
  children: ComponentChildren;
}) {
  const depth = Math.min(3, Math.ceil(count / 12));
  const words = t(`help.${name}`, { count });
  return (
    <Described as={words}>
      <title>{words}</title>
      {range(depth).map((layer) => (
        <At key={layer} x={(depth - layer) * 1.3} y={(depth - layer) * 1.3}>
          <Outline width={width} kind="edge" />
        </At>
      ))}
      {count ? children : <Outline width={width} kind="place" />}
      <Text size={12} class="on-felt" y={(width * CARD_SHAPE) / 2 + 13}>
        {count}
      </Text>
    </Described>
  );
}
