/** The hand at the bottom of the table. */

import { classes } from "../../shared/controls.tsx";
import { At, Control, Described } from "../../shared/drawing.tsx";
import type { Point } from "../../shared/geometry.ts";
import { range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Piece, type Route, useLastPlaces } from "../../table/motion.tsx";
import { Back, Face, Outline } from "./art.tsx";
import { DEAL_DELAY, DRAW_DELAY, PICKED } from "./flights.tsx";
import { CARD_SHAPE, RAISE } from "./layout.ts";
import type { Parts } from "./types.ts";
import { cardName } from "./words.ts";

export function Hand(parts: Parts) {
  const { scene, layout, choices } = parts;
  if (!scene.view.hands[layout.me]) {
    const count = scene.view.hand_sizes[layout.me];
    return range(count).map((slot) => (
      <At key={slot} {...layout.handSpot(slot, count)}>
        <Back width={layout.handWidth} />
      </At>
    ));
  }
  return (
    <g role="group" aria-label={t("help.hand", { name: scene.names[layout.me] })}>
      {choices.hand.map((card, slot) => {
        const id = `hand-${card}-${slot - choices.hand.indexOf(card)}`;
        return <HandCard key={id} id={id} card={card} slot={slot} {...parts} />;
      })}
    </g>
  );
}

type CardProps = Parts & { id: string; card: string; slot: number };

function HandCard(props: CardProps) {
  const { id, card, slot, scene, layout, choices } = props;
  const { view, legal, draft, sent } = scene;
  const width = layout.handWidth;
  const touch = choices.handCard(slot);
  const isPicked = slot === draft.slot;
  const chosen = isPicked || (card === "joker" && Boolean(draft.joker));
  const isVeiled = touch.blocked && legal.length > 0 && !choices.couldGoIn(card);
  const spot = layout.handSpot(slot, choices.hand.length);
  const place = sent && isPicked ? destination(sent, props) : { x: spot.x, y: spot.y - (chosen ? RAISE : 0) };
  const drawing = (
    <g class={classes({ "on-its-way": sent && isPicked })}>
      <Face card={card} width={width} />
      {chosen && <Outline width={width} kind="picked" />}
      {isVeiled && <Outline width={width} kind="veil" />}
      {choices.isAdvised(layout.me, slot) && (
        <Advised name={`card-${card}`} width={width} height={width * CARD_SHAPE} />
      )}
    </g>
  );
  const isAwaited = !choices.naming && (!choices.card || draft.taken !== undefined);
  return (
    <Piece id={id} also={isPicked ? PICKED : undefined} at={place} {...arrival(props, useLastPlaces())}>
      {view.seat === null || scene.isPicture ? (
        <Described as={cardName(card)}>{drawing}</Described>
      ) : (
        <Control
          name={`hand-${slot}`}
          label={cardName(card)}
          width={width}
          height={width * CARD_SHAPE}
          chosen={chosen}
          next={isAwaited && !touch.blocked && !chosen}
          {...touch}
        >
          {drawing}
        </Control>
      )}
    </Piece>
  );
}

/** Where a card hovers while its step is on its way. */
export function destination(step: string, { scene: { view }, layout }: Parts): Point {
  const { seats, me, rowSpot, rowMiddle, handed } = layout;
  const [kind, value] = step.split(" ");
  if (kind === "give") return seats[view.helper ?? me].cards;
  if (kind === "hand") return handed;
  if (kind === "no") return seats[Number(view.actor)].no;
  if (kind === "switch") return rowSpot(view.row.findIndex((card) => card.value === Number(value)));
  return kind === "zap" ? rowMiddle : rowSpot(view.row.length);
}

/** Where a hand card has just come from, if it is new. */
function arrival({ scene, layout, card, slot }: CardProps, lastPlaces: ReadonlyMap<string, Point>): Route {
  const [{ view, events }, { me, pile, seats }] = [scene, layout];
  if (events.some(({ type }) => type === "deal")) return { from: pile, delay: slot * 2 * DEAL_DELAY };
  if (view.hands[me]?.map(String).lastIndexOf(card) !== slot) return {};
  for (const event of events) {
    if (event.type === "draw" && event.seat === me && event.card === card) return { from: pile, delay: DRAW_DELAY };
    if (event.type === "give" && event.helper === me && event.card === card) return { from: seats[event.seat].cards };
    if (event.type === "switch" && event.seat === me && event.taken === card)
      return { from: lastPlaces.get(`row-${event.taken_value}`) };
  }
  return {};
}
