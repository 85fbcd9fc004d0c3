/** The rules page of Help!, for one table's options. */

import type { ComponentChildren } from "preact";
import { At, Illustration, Text } from "../../shared/drawing.tsx";
import { t } from "../../shared/texts.ts";
import type { RulesSection } from "../../table/game.ts";
import { Face, Lifebuoy, Outline } from "./art.tsx";
import type { HelpOptions } from "./types.ts";

const CARD = 44;

/** Cards in a line: "7", "joker 5", a special's name, "_" for an empty place, "help", or a sign such as "→". */
function figure(...items: string[]) {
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
  const [jokers, switches, zaps, noes] = options.specials;
  const { hand_size, row_length } = options;
  const numbers = options.numbers
    .map((count, index) => t("help.rules.deck.each", { count, number: index + 1 }))
    .join(", ");
  const values = { hand_size, row_length, count: options.target, numbers, jokers, switches, zaps, noes };
  const usualDeck = String([options.numbers, options.specials]) === "2,3,4,5,6,7,8,9,10,11,12,7,7,7,7";
  const [target, hand, row] = [options.target === 3, options.hand_size === 4, options.row_length === 6].map((usual) =>
    usual ? "D" : "O",
  );
  const clears = options.zap === "close_row";
  const sections: [title: string, figure: ComponentChildren, sources: Record<string, string>][] = [
    ["aim", undefined, { gist: "D", win: target, shared: "P" }],
    ["turn", figure("2", "5", "9", "_", "←", "10"), { hand, play: "D", clear: row, counting: "A" }],
    [
      "call",
      figure("11", "_", "←", "help"),
      { stuck: "D", asked: "D", rescue: "D", gift: "P", after: "A", sorry: "D", alone: "D" },
    ],
    ["joker", figure("2", "joker 4", "5", "9"), { any: "D", range: "P", keeps: "A" }],
    ["switch", figure("2", "11", "+", "switch", "→", "2", "4"), { trade: "D", discard: "P", place: "A" }],
    [
      "zap",
      figure("2", "11", "+", "zap", "→", clears ? "_" : "2", "_"),
      clears ? { clears: "D", empty: "A" } : { last: "P" },
    ],
    ["no", figure("no"), { rest: "D", helper: "A" }],
    ["round", undefined, { lead: "D", open: "P", tie: "A", direction: "D", reshuffle: "A" }],
    [
      "deck",
      undefined,
      { players: "P", ...(usualDeck && { total: "D", high: "P" }), counts: usualDeck ? "A" : "O", secrets: "A" },
    ],
  ];
  return sections.map(([name, picture, sources]) => ({
    title: t(`help.rules.${name}`),
    figure: picture,
    rules: Object.entries(sources).map(([rule, source]) => ({ text: t(`help.rules.${name}.${rule}`, values), source })),
  }));
}
