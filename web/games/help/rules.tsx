/** The rules page of Help!, for one table's options. */

import { At, Illustration, Text } from "../../shared/drawing.tsx";
import { last } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { RulesSection } from "../../table/game.ts";
import { Face, Lifebuoy, Outline } from "./art.tsx";
import { chapters, deckOf, numbersOf } from "./rulebook.ts";
import type { HelpOptions } from "./types.ts";
import { cardName } from "./words.ts";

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
  if (!isSign(item)) return <Face card={card} width={CARD} value={Number(value)} />;
  return (
    <Text size={20} class="on-felt">
      {item}
    </Text>
  );
}

export function rules(options: HelpOptions): RulesSection[] {
  const { hand_size, row_length, target } = options;
  const numbers = numbersOf(options);
  const cards = [...deckOf(options)].map(([card, count]) => t("help.rules.deck.each", { card: cardName(card), count }));
  const deck = { cards: cards.join(", "), lowest: numbers[0], highest: last(numbers) };
  const blanks = { hand_size, row_length, count: target, ...deck };
  return chapters(options).map(({ name, figure, sources }) => ({
    title: t(`help.rules.${name}`),
    figure: figure && <Figure items={figure} />,
    rules: Object.entries(sources).flatMap(([rule, source]) =>
      source ? [{ text: t(`help.rules.${name}.${rule}`, blanks), source }] : [],
    ),
  }));
}
