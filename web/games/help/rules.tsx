/** The pictures in the rules of Help!, for one table's options. */

import { At, Illustration, Text } from "../../shared/drawing.tsx";
import { Card, Outline } from "./art/cards.tsx";
import { Lifebuoy } from "./art/props.tsx";
import { cardsInFigures } from "./figures.ts";
import type { HelpOptions } from "./types.ts";

const CARD = 44;

function Figure({ items }: { items: string[] }) {
  const widths = items.map((item) => (isSign(item) ? 26 : CARD + 4));
  const leftOf = (place: number) => widths.slice(0, place).reduce((sum, width) => sum + width, 8);
  return (
    <Illustration width={leftOf(items.length) + 8} height={78}>
      {items.map((item, place) => (
        <At key={place} x={leftOf(place) + widths[place] / 2} y={39}>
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
  if (item === "help") return <Lifebuoy radius={21} />;
  const [card, value] = item.split(" ");
  if (!isSign(item)) return <Card card={card} width={CARD} value={Number(value)} />;
  return (
    <Text size={20} class="on-felt">
      {item}
    </Text>
  );
}

export function figures(options: HelpOptions) {
  const each = Object.entries(cardsInFigures(options));
  return Object.fromEntries(each.map(([chapter, items]) => [chapter, <Figure key={chapter} items={items} />]));
}
