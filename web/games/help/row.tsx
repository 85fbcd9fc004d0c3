/** The row, and what it offers a picked card: its next place, a joker's values, a Switch's trades. */

import { At, Box, Control, Described, Fitted } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { spread } from "../../shared/geometry.ts";
import { last, present, range } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Piece, useLastPlaces } from "../../table/motion.tsx";
import { Face, Outline } from "./art.tsx";
import { useOrigins } from "./flights.tsx";
import { CARD_SHAPE, VALUES } from "./layout.ts";
import type { Parts, RowCard } from "./types.ts";
import { cardName, rowCardName } from "./words.ts";

const TAG_LINE = 13;

export function Row(parts: Parts) {
  const { scene, layout, choices } = parts;
  const { row, options } = scene.view;
  const [{ held, played }, lastPlaces] = [useOrigins(parts), useLastPlaces()];
  const laid = lastOfType(scene.events, "lay", "switch");
  const traded = laid?.type === "switch" && laid.seat === layout.me && lastPlaces.get(`hand-${laid.card}-0`);
  const summary = row.length
    ? t("help.row", { cards: row.map(rowCardName).join(", "), count: options.row_length - row.length })
    : t("help.row.empty");
  return (
    <>
      <Described as={summary}>
        {range(options.row_length).map((place) => (
          <At key={place} {...layout.rowSpot(place)}>
            <Outline width={layout.rowWidth} kind="place" />
          </At>
        ))}
      </Described>
      <g aria-hidden={!choices.switching || undefined}>
        {row.map((card, place) => (
          <Piece
            key={card.value}
            id={`row-${card.value}`}
            at={layout.rowSpot(place)}
            from={
              laid?.value === card.value ? traded || (laid.type === "switch" ? held : played)(laid.seat) : undefined
            }
          >
            {choices.switching ? <Tradable {...parts} card={card} /> : <Face {...card} width={layout.rowWidth} />}
            {choices.advised.taken === card.value && (
              <Advised name={`row-${card.value}`} width={layout.rowWidth} height={layout.rowWidth * CARD_SHAPE} />
            )}
          </Piece>
        ))}
      </g>
      <Target {...parts} />
    </>
  );
}

/** While a joker wants a value, the row opens out so that every gap shows. */
export function JokerValues({ scene: { view, send, explain }, layout: { valueSpot, valueWidth }, choices }: Parts) {
  return range(VALUES).map((index) => {
    const value = index + 1;
    const [lying, step] = [view.row.find((card) => card.value === value), choices.jokerStep(value)];
    const card = step ? "joker" : lying?.card;
    const whyNot = () => (lying ? t("help.why.valueTaken", { value }) : t("help.why.noTrade"));
    return (
      <Piece key={value} id={`${lying ? "row" : "gap"}-${value}`} at={valueSpot(value)}>
        <Control
          name={`value-${value}`}
          label={t("help.jokerAs", { value })}
          width={valueWidth}
          height={valueWidth * CARD_SHAPE}
          press={() => (step ? send(step) : explain(whyNot()))}
          blocked={!step}
          next={Boolean(step)}
        >
          {card ? <Face card={card} width={valueWidth} value={value} /> : <Outline width={valueWidth} kind="place" />}
          {step && <Outline width={valueWidth} kind="target" />}
          {choices.advised.value === value && (
            <Advised name={`value-${value}`} width={valueWidth} height={valueWidth * CARD_SHAPE} />
          )}
        </Control>
      </Piece>
    );
  });
}

function Tradable({ scene: { draft }, layout: { rowWidth }, choices, card }: Parts & { card: RowCard }) {
  const trades = choices.tradesFor(card.value).map(cardName);
  const chosen = draft.taken === card.value;
  const isMarked = trades.length > 0 && (chosen || !draft.taken);
  const label = trades.length
    ? t("help.target.trade", { card: rowCardName(card), cards: listed(trades, "disjunction") })
    : rowCardName(card);
  const height = rowWidth * CARD_SHAPE;
  return (
    <Control
      name={`row-${card.value}`}
      label={label}
      width={rowWidth}
      height={height}
      chosen={chosen}
      next={isMarked && !chosen}
      {...choices.rowCard(card.value)}
    >
      <Face {...card} width={rowWidth} />
      {isMarked && (
        <>
          <Outline width={rowWidth} kind={chosen ? "picked" : "target"} />
          <Tag trades={choices.tradesFor(card.value)} width={rowWidth} top={height / 2 - 3} />
        </>
      )}
    </Control>
  );
}

/** What a row card trades for. The numbers that fit one place follow each other in the hand, so many are a range. */
function Tag({ trades, width, top }: { trades: string[]; width: number; top: number }) {
  const numbers = trades.filter(Number);
  const lines = present([
    numbers.length > 2 ? `${numbers[0]}–${last(numbers)}` : numbers.join("·"),
    trades.includes("joker") && cardName("joker"),
  ]);
  const height = 6 + lines.length * TAG_LINE;
  return (
    <g class="bubble" transform={`translate(0 ${top + height / 2})`}>
      <Box width={width + 3} height={height} rx={9} />
      {lines.map((words, line) => (
        <Fitted key={words} words={words} size={12} room={width - 1} y={spread(line, lines.length, TAG_LINE, 0)} />
      ))}
    </g>
  );
}

/** Where a picked number or Zap goes. */
function Target({ scene: { view }, layout: { rowSpot, rowWidth, rowMiddle }, choices: { step, card, play } }: Parts) {
  const height = rowWidth * CARD_SHAPE;
  if (step === "zap") {
    const takesAll = view.options.zap === "close_row";
    const size = { width: (rowWidth + 5) * (takesAll ? view.options.row_length : 1), height: height + 8 };
    return (
      <At {...(takesAll ? rowMiddle : rowSpot(view.row.length - 1))}>
        <Control name="target" label={t(`help.target.zap.${view.options.zap}`)} {...size} press={play} next>
          <Box {...size} rx={9} class="target" />
        </Control>
      </At>
    );
  }
  if (!card || !step?.startsWith("play")) return null;
  return (
    <At {...rowSpot(view.row.length)}>
      <Control name="target" label={t("help.target.play", { card })} width={rowWidth} height={height} press={play} next>
        <g opacity={0.45}>
          <Face card={card} width={rowWidth} />
        </g>
        <Outline width={rowWidth} kind="target" />
      </Control>
    </At>
  );
}
