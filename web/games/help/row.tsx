/** The row on its jetty, and what it offers a picked card: its next place, or a Switch's trades. */

import { At, Box, Control, Described, Fitted, Text, widthOf } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { spread } from "../../shared/geometry.ts";
import { last, present, range } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Card, Outline } from "./art/cards.tsx";
import { Ink, LIGHT } from "./art/ink.tsx";
import { CARD_SHAPE } from "./cards.ts";
import { useOrigins } from "./flights.tsx";
import { heldSpot, JETTY_HEIGHT } from "./layout.ts";
import { CUES } from "./pacing.ts";
import { type Arrival, Placed, useTrail } from "./travel.tsx";
import type { Parts, RowCard } from "./types.ts";
import { cardName, rowCardName } from "./words.ts";

const TAG_LINE = 14;
const WHIRLPOOL = "M1 0a2.5 2.5 0 0 1-5 0 5 5 0 0 1 10 0 8 8 0 0 1-16 0 11 11 0 0 1 19-7.5";

export function Row(parts: Parts) {
  const { scene, layout, choices } = parts;
  const { row } = scene.view;
  const [{ played }, trail] = [useOrigins(parts), useTrail()];
  const laid = lastOfType(scene.events, "lay", "switch");
  const arrival = (value: number): Arrival => {
    if (laid?.value !== value) return {};
    if (laid.type === "lay") return { from: played(laid.seat) };
    const fromMyHand = laid.seat === layout.me && trail.lastSeen(`hand-${laid.card}-0`);
    return fromMyHand ? { from: fromMyHand } : { from: heldSpot(layout.seats[laid.seat]), delay: CUES.effect - 100 };
  };
  return (
    <>
      <Jetty {...parts} />
      <FreePlaces {...parts} />
      <g class="keep-clear" aria-hidden={!choices.switching || undefined}>
        {row.map((card, place) => {
          const spot = choices.switching ? layout.tradeSpot(place, row.length) : layout.rowSpot(place);
          return (
            <Placed key={card.value} id={`row-${card.value}`} spot={spot} {...arrival(card.value)}>
              {choices.switching ? (
                <Tradable {...parts} card={card} width={spot.width} />
              ) : (
                <Card {...card} width={spot.width} />
              )}
              {choices.advised.taken === card.value && (
                <Advised name={`row-${card.value}`} width={spot.width} height={spot.width * CARD_SHAPE} />
              )}
            </Placed>
          );
        })}
      </g>
      <Target {...parts} />
    </>
  );
}

/** The beam under the row. It says which round it is, and which way the turns go. */
function Jetty({ scene: { view }, layout: { size, jetty }, choices }: Parts) {
  const round = t("help.round", { number: view.round });
  const way = t(view.clockwise ? "help.clockwise" : "help.counterClockwise");
  return (
    <At x={size.width / 2} y={jetty + JETTY_HEIGHT / 2}>
      <Ink>
        <Box width={size.width + 4} height={JETTY_HEIGHT} class="beam" />
        <Box {...LIGHT} width={size.width} height={3} transform="translate(0 -7.5)" opacity={0.25} />
      </Ink>
      <Described as={`${round}, ${way}`} class="on-felt" opacity={choices.switching ? 0 : 1}>
        <At x={(widthOf(round, 13) - widthOf(way, 13)) / 2} y={0.5}>
          <Text size={13} x={-14} text-anchor="end">
            {round}
          </Text>
          <path
            class="arrow"
            d="M5 3A5.5 5.5 0 1 1 4.5-3M5.5-6.5v4h-4"
            transform={`scale(${view.clockwise ? 1 : -1} 1)`}
          />
          <Text size={13} x={14} text-anchor="start">
            {way}
          </Text>
        </At>
      </Described>
    </At>
  );
}

/**
 * Only the next place is as high as a card, so that the others hide no scenery.
 * The last has a whirlpool, because it drains the sea.
 */
function FreePlaces({ scene: { view }, layout: { rowSpot, rowPitch, rowMiddle, jetty }, choices }: Parts) {
  const { row, options } = view;
  const summary = row.length
    ? t("help.row", { cards: row.map(rowCardName).join(", "), count: options.row_length - row.length })
    : t("help.row.empty");
  const full = rowMiddle.width;
  return (
    <Described as={summary} opacity={choices.switching && rowPitch < full ? 0 : 1}>
      {range(options.row_length).map((place) => {
        const width = place ? Math.min(full, rowPitch - 4) : full;
        const height = place > row.length ? Math.min(36, full * 0.4) : full * CARD_SHAPE - 2;
        return (
          <At key={place} x={rowSpot(place).x + (full - width) / 2} y={jetty - 1 - height / 2}>
            <Box width={width - 2} height={height} rx={full / 9} class="place" />
            {place === options.row_length - 1 && (
              <path class="whirlpool" d={WHIRLPOOL} transform={`scale(${Math.min(1.8, width / 32, height / 30)})`} />
            )}
          </At>
        );
      })}
    </Described>
  );
}

function Tradable({ scene: { draft }, choices, card, width }: Parts & { card: RowCard; width: number }) {
  const touch = choices.rowCard(card.value);
  const trades = choices.tradesFor(card.value).filter((each) => !draft.putIn || each === draft.putIn);
  const chosen = draft.taken === card.value;
  const isMarked = !touch.blocked && (chosen || !draft.taken);
  const label = trades.length
    ? t("help.target.trade", { card: rowCardName(card), cards: listed(trades.map(cardName), "disjunction") })
    : rowCardName(card);
  const height = width * CARD_SHAPE;
  return (
    <Control
      name={`row-${card.value}`}
      label={label}
      width={width}
      height={height}
      chosen={chosen}
      next={isMarked && !chosen}
      {...touch}
    >
      <Card {...card} width={width} />
      <Outline width={width} kind={chosen ? "picked" : isMarked ? "target" : "veil"} />
      {isMarked && <Tag trades={trades} width={width} top={height / 2 - 3} />}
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
  const height = 8 + lines.length * TAG_LINE;
  return (
    <g class="bubble trade" transform={`translate(0 ${top + height / 2})`}>
      <Box width={Math.min(64, width + 3)} height={height} rx={10} />
      {lines.map((words, line) => (
        <Fitted key={words} words={words} size={14} room={width - 1} y={spread(line, lines.length, TAG_LINE, 0)} />
      ))}
    </g>
  );
}

/** Where a picked number or Zap goes. */
function Target({ scene: { view }, layout: { rowSpot, rowPitch, rowMiddle }, choices: { step, card, play } }: Parts) {
  const [width, height] = [rowMiddle.width, rowMiddle.width * CARD_SHAPE];
  if (step === "zap") {
    const takesAll = view.options.zap === "close_row";
    const size = { width: width + 4 + (takesAll ? rowPitch * (view.options.row_length - 1) : 0), height: height + 4 };
    return (
      <At {...(takesAll ? rowMiddle : rowSpot(view.row.length - 1))}>
        <Control name="target" label={t(`help.target.zap.${view.options.zap}`)} {...size} press={play} next>
          <Box {...size} rx={width / 8} class="target" />
        </Control>
      </At>
    );
  }
  if (!card || !step?.startsWith("play")) return null;
  return (
    <At {...rowSpot(view.row.length)}>
      <Control name="target" label={t("help.target.play", { card })} width={width} height={height} press={play} next>
        <Outline width={width} kind="landing" />
        <g opacity={0.5}>
          <Card card={card} width={width} />
        </g>
        <Outline width={width} kind="target" />
      </Control>
    </At>
  );
}
