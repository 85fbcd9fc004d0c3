/** The hand on the deck. */

import { classes } from "../../shared/controls.tsx";
import { At, Control, Described } from "../../shared/drawing.tsx";
import { range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Back, Card, Outline } from "./art/cards.tsx";
import { CARD_SHAPE, piecesOf } from "./cards.ts";
import { dealDelay, PICKED } from "./flights.tsx";
import { heldSpot, noSpot, type Spot } from "./layout.ts";
import { CUES } from "./pacing.ts";
import { type Arrival, Placed } from "./travel.tsx";
import type { Parts } from "./types.ts";
import { cardName } from "./words.ts";

const RAISE = 12;

export function Hand(parts: Parts) {
  const { scene, layout, choices } = parts;
  const { me, handSpot } = layout;
  if (me === null) return null;
  if (!scene.view.hands[me]) {
    const count = scene.view.hand_sizes[me];
    return range(count).map((slot) => (
      <At key={slot} {...handSpot(slot, count)}>
        <Back width={handSpot(slot, count).width} />
      </At>
    ));
  }
  return (
    <g role="group" aria-label={t("help.hand", { name: scene.names[me] })}>
      {choices.hand.map((card, slot) => {
        const id = `hand-${card}-${slot - choices.hand.indexOf(card)}`;
        return <HandCard key={id} id={id} card={card} slot={slot} me={me} {...parts} />;
      })}
    </g>
  );
}

type CardProps = Parts & { id: string; card: string; slot: number; me: number };

function HandCard(props: CardProps) {
  const { id, card, slot, me, scene, layout, choices, drag } = props;
  const { legal, draft, sent } = scene;
  const touch = choices.handCard(slot);
  const isPicked = slot === draft.slot;
  const chosen = isPicked || (card === draft.putIn && slot === choices.hand.indexOf(card));
  const isLeaving = sent !== null && isPicked;
  const places = layout.isHandOnly && choices.isHandedDue ? layout.options.hand_size : choices.hand.length;
  const home = layout.handSpot(slot, places);
  const spot = isLeaving ? destination(sent, props) : { ...home, y: home.y - (chosen ? RAISE : 0) };
  const size = { width: spot.width, height: spot.width * CARD_SHAPE };
  const drawing = (
    <g class={classes({ "on-its-way": isLeaving })}>
      <Card card={card} width={size.width} />
      {chosen && <Outline width={size.width} kind="picked" />}
      {touch.blocked && legal.length > 0 && <Outline width={size.width} kind="veil" />}
      {choices.isAdvised(me, slot) && <Advised name={`card-${card}`} {...size} />}
    </g>
  );
  const isAwaited = !choices.naming && (!choices.card || draft.taken !== undefined);
  return (
    <Placed
      // A card that leaves gives up its id, or an equal card would slide back into the hand from where it went.
      id={isLeaving ? PICKED : id}
      also={isPicked && !isLeaving ? PICKED : undefined}
      spot={spot}
      isLifted={drag.lifted?.id === id}
      {...arrival(props)}
    >
      {scene.isPicture ? (
        <Described as={cardName(card)}>{drawing}</Described>
      ) : (
        <g {...drag.handle({ id, card, slot, width: size.width, press: touch.press })}>
          <Control
            name={`hand-${slot}`}
            label={cardName(card)}
            {...size}
            chosen={chosen}
            next={isAwaited && !touch.blocked && !chosen}
            {...touch}
          >
            {drawing}
          </Control>
        </g>
      )}
    </Placed>
  );
}

/** Where a card hovers while its step is on its way. */
export function destination(step: string, { scene: { view }, layout, choices: { receiver } }: Parts): Spot {
  const { seats, rowSpot, rowMiddle } = layout;
  const { taken, value = Infinity } = piecesOf(step);
  if (receiver !== null) return { ...heldSpot(seats[receiver]), width: 44 };
  if (step === "no") return noSpot(seats[Number(view.actor)]);
  if (step === "zap") return rowMiddle;
  return rowSpot(view.row.filter((card) => card.value < (taken ?? value)).length);
}

/** Where a hand card has just come from, if it is new. */
function arrival({ scene: { view, before, events }, layout, card, slot, me }: CardProps): Arrival {
  const { pile, seats, rowSpot } = layout;
  if (events.some(({ type }) => type === "deal")) return { from: pile, delay: dealDelay(layout, me, slot) };
  if (view.hands[me]?.map(String).lastIndexOf(card) !== slot) return {};
  for (const event of events) {
    if (event.type === "draw" && event.seat === me && event.card === card) return { from: pile, delay: CUES.draw };
    if (event.type === "give" && event.helper === me && event.card === card)
      return { from: heldSpot(seats[event.seat]) };
    if (event.type === "switch" && event.seat === me && event.taken === card)
      return { from: rowSpot(before?.row.findIndex(({ value }) => value === event.taken_value) ?? 0) };
  }
  return {};
}
