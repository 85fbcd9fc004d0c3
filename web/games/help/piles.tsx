/** The pile and the discards. */

import type { ComponentChildren } from "preact";
import { At, Box, Described, Text } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { lastIndexWhere, range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Coming, During } from "../../table/timed.tsx";
import { Back, Card, Outline } from "./art/cards.tsx";
import { CARD_SHAPE } from "./cards.ts";
import { discardTime } from "./flights.tsx";
import type { HelpView, Parts } from "./types.ts";

export function Piles({ scene: { view, before, events }, layout: { pile, discards } }: Parts) {
  // Until the cards have flown there, the discards look as they did.
  const earlier = before && view.discards.length > before.discards.length ? before : null;
  const duration = discardTime(events);
  return (
    <>
      <At x={pile.x} y={pile.y}>
        <Heap name="pile" count={view.pile_size} width={pile.width}>
          <Back width={pile.width} />
        </Heap>
      </At>
      {!view.handed && (
        <At x={discards.x} y={discards.y}>
          <Coming at={earlier !== null && duration}>
            <Discards view={view} width={discards.width} />
          </Coming>
          {earlier && (
            <During until={duration}>
              <Discards view={earlier} width={discards.width} />
            </During>
          )}
        </At>
      )}
    </>
  );
}

function Discards({ view, width }: { view: HelpView; width: number }) {
  return (
    <Heap name="discards" count={view.discards.length} width={width}>
      <Card card={lastDiscard(view)} width={width} />
      <Outline width={width} kind="spent" />
    </Heap>
  );
}

function lastDiscard({ history }: HelpView): string {
  const event = history[lastIndexWhere(history, ({ type }) => ["switch", "zap", "pass", "full_row"].includes(type))];
  if (event?.type === "full_row") return lastOfType(history.slice(0, history.indexOf(event)), "lay")?.card ?? "no";
  return event?.type === "switch" || event?.type === "zap" ? event.type : "no";
}

interface HeapProps {
  name: string;
  count: number;
  width: number;
  /** The top card. */
  children: ComponentChildren;
}

function Heap({ name, count, width, children }: HeapProps) {
  const depth = Math.min(3, Math.floor(count / 12));
  const words = t(`help.${name}`, { count });
  return (
    <Described as={words}>
      <title>{words}</title>
      {range(depth).map((layer) => (
        <At key={layer} y={(depth - layer) * 2.2}>
          <Outline width={width} kind="edge" />
        </At>
      ))}
      {count > 0 && children}
      {count > 0 && (
        <g
          class="bubble count"
          transform={`translate(0 ${(-width * CARD_SHAPE) / 2 - 1}) scale(${Math.max(1, width / 42)})`}
        >
          <Box width={count > 99 ? 31 : 24} height={16} rx={8} />
          <Text size={12}>{count}</Text>
        </g>
      )}
    </Described>
  );
}
