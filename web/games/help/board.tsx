/** The table of Help! */

import { useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import { finishAnimations } from "../../table/motion.tsx";
import { Card } from "./art/cards.tsx";
import { callIn } from "./call.ts";
import { Choices } from "./choices.ts";
import { type DragListener, type Grip, useDrag } from "./drag.ts";
import { drop, lift } from "./drops.ts";
import { Flights, PICKED } from "./flights.tsx";
import { Hand } from "./hand.tsx";
import { Handed } from "./handed.tsx";
import { JokerValues } from "./joker-values.tsx";
import { type Layout, layOut } from "./layout.ts";
import { Piles } from "./piles.tsx";
import { Cry, Lifeline, ThrownBuoy } from "./rescue.tsx";
import { Row } from "./row.tsx";
import { Seascape } from "./seascape.tsx";
import { Seats } from "./seats.tsx";
import { Trail, TrailContext } from "./travel.tsx";
import type { HelpScene, Parts } from "./types.ts";

export function Board({ scene, size }: { scene: HelpScene; size: Size }) {
  const [layout, choices] = [useLayout(scene, size), new Choices(scene)];
  const [trail] = useState(() => new Trail());
  trail.startDrawing();

  const carried = useRef<SVGGElement>(null);
  // A card that must be aimed shrinks, so that it does not hide its aim.
  const carriedWidth = ({ width }: Grip) => (choices.naming || choices.switching ? 44 : Math.min(110, width * 1.15));
  const listener: DragListener = {
    lift(grip) {
      // The card may still be on its way to the hand.
      if (scene.legal.length) finishAnimations(carried.current?.ownerSVGElement ?? null);
      lift(scene, choices, grip);
    },
    drop(grip, { x, y }, release) {
      const spot = { x, y, width: carriedWidth(grip) };
      trail.put(grip.id, spot);
      if (grip.slot === scene.draft.slot) trail.put(PICKED, spot);
      drop(scene, choices, grip, release);
    },
  };
  const drag = useDrag(carried, listener, [choices.hand, scene.view.handed, scene.isPicture].join());

  const parts = { scene, layout, choices, drag, call: callIn(scene.view) };
  return (
    <TrailContext value={trail}>
      <g>
        <Seascape {...parts} />
        {layout.isHandOnly ? <HandOnly {...parts} /> : <WholeTable {...parts} />}
        <g ref={carried} class="flying" aria-hidden="true">
          {drag.lifted && (
            <g class="carried" transform="rotate(-5)">
              <Card card={drag.lifted.card} width={carriedWidth(drag.lifted)} />
            </g>
          )}
        </g>
      </g>
    </TrailContext>
  );
}

/** The same object for as long as nothing moves, so that the scenery need not be drawn again. */
function useLayout({ view, isHandOnly }: HelpScene, size: Size): Layout {
  const { options, seat: me, hands } = view;
  const hasOpenHands = hands.some((hand, seat) => hand && seat !== me);
  const setting = { options, me, hasOpenHands: hasOpenHands && !isHandOnly, isHandOnly: isHandOnly && me !== null };
  return useMemo(() => layOut(size, setting), [size, JSON.stringify(setting)]);
}

function WholeTable(parts: Parts) {
  return (
    <>
      <Lifeline {...parts} />
      {parts.choices.naming ? <JokerValues {...parts} /> : <Row {...parts} />}
      <Piles {...parts} />
      <Seats {...parts} shown={range(parts.layout.seats.length)} between={<Cry {...parts} />} />
      <Hand {...parts} />
      <Handed {...parts} />
      <Flights {...parts} />
      <ThrownBuoy {...parts} />
    </>
  );
}

/** Above the hand is the one thing that a card would go to: the row or a seat. In between, it is your own seat. */
function HandOnly(parts: Parts) {
  const { scene, choices } = parts;
  const isMyTurn = scene.view.actor === scene.view.seat;
  const isForTheRow = isMyTurn && choices.receiver === null && choices.step !== "no" && !scene.legal.includes("pass");
  const seat = (isMyTurn ? choices.receiver : null) ?? Number(scene.view.seat);
  return (
    <>
      {choices.naming ? (
        <JokerValues {...parts} />
      ) : isForTheRow ? (
        <Row {...parts} />
      ) : (
        <Seats {...parts} shown={[seat]} />
      )}
      <Hand {...parts} />
      {isMyTurn && choices.isHandedDue && <Handed {...parts} />}
    </>
  );
}
