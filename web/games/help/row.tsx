/** The row on its jetty, and what it offers a picked card: its next place, or a Switch's trades. */

import { At, Box, Control, Described, Fitted } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { spread } from "../../shared/geometry.ts";
import { last, present } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Card, Outline, TargetMark } from "./art/cards.tsx";
import { CARD_SHAPE } from "./cards.ts";
import { useOrigins } from "./flights.tsx";
import { FreePlaces, Jetty } from "./jetty.tsx";
import { heldSpot } from "./layout.ts";
import { CUES } from "./pacing.ts";
import { type Arrival, Placed, useTrail } from "./travel.tsx";
import type { Parts, RowCard } from "./types.ts";
import { cardName, rowCardName } from "./words.ts";

const TAG_LINE = 14;

export function Row(parts: Parts) {
  const { scene, layout, choices } = parts;
  const { row, round, clockwise, options } = scene.view;
  const isOverlapping = layout.rowPitch < layout.rowMiddle.width;
  const summary = row.length
    ? t("help.row", { cards: row.map(rowCardName).join(", "), count: options.row_length - row.length })
    : t("help.row.empty");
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
      <Jetty layout={layout} round={round} clockwise={clockwise} isCovered={choices.switching} />
      <Described as={summary}>
        {!(choices.switching && isOverlapping) && <FreePlaces layout={layout} taken={row.length} />}
      </Described>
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
      {isMarked && !chosen ? (
        <TargetMark width={width - 2} />
      ) : (
        <Outline width={width} kind={chosen ? "picked" : "veil"} />
      )}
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
          <TargetMark {...size} />
        </Control>
      </At>
    );
  }
  if (!card || !step?.startsWith("play")) return null;
  return (
    <At {...rowSpot(view.row.length)}>
      <Control name="target" label={t("help.target.play", { card })} width={width} height={height} press={play} next>
        <Outline width={width} kind="landing" />
        <g opacity={0.7}>
          <Card card={card} width={width} />
        </g>
        <TargetMark width={width} />
      </Control>
    </At>
  );
}
