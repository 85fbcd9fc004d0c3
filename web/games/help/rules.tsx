/** The pictures in the rules of Help!, for one table's options. */

import { At, Illustration, Text } from "../../shared/drawing.tsx";
import { Card, Outline } from "./art/cards.tsx";
import { waves } from "./art/ink.tsx";
import { Lifebuoy } from "./art/props.tsx";
import { cardsInFigures } from "./figures.ts";
import type { HelpOptions } from "./types.ts";

const CARD = 56;
const HEIGHT = 98;

function Figure({ items }: { items: string[] }) {
  const widths = items.map((item) => (isSign(item) ? 26 : CARD + 4));
  const leftOf = (place: number) => widths.slice(0, place).reduce((sum, width) => sum + width, 8);
  const width = leftOf(items.length) + 8;
  return (
    <Illustration width={width} height={HEIGHT}>
      <path class="water" d={`M0 ${HEIGHT * 0.55}${waves(Math.ceil(width / 30), 30, 4)}V${HEIGHT}H0Z`} />
      {items.map((item, place) => (
        <At key={place} x={leftOf(place) + widths[place] / 2} y={HEIGHT / 2}>
          <Item item={item} />
        </At>
      ))}
    </Illustration>
  );
}

function isSign(item: string): boolean {
  return !/\w/.test(item);
}

function Item({ item }: { item: string }) {
  if (item === "_") return <Outline width={CARD} kind="place" />;
  if (item === "help") return <Lifebuoy radius={26} />;
  const [card, value] = item.split(" ");
  if (!isSign(item)) return <Card card={card} width={CARD} value={Number(value)} />;
  return (
    <Text size={24} class="on-felt">
      {item}
    </Text>
  );
}

export function figures(options: HelpOptions) {
  const each = Object.entries(cardsInFigures(options));
  return Object.fromEntries(each.map(([chapter, items]) => [chapter, <Figure key={chapter} items={items} />]));
}
