/** The card that a helper has handed over. It lies open, with a lifebuoy on it, until the caller has played it. */

import { classes } from "../../shared/controls.tsx";
import { At, Control, Described } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Card, Outline } from "./art/cards.tsx";
import { Lifebuoy } from "./art/props.tsx";
import { CARD_SHAPE } from "./cards.ts";
import { HANDED, useOrigins } from "./flights.tsx";
import { destination } from "./hand.tsx";
import { Placed } from "./travel.tsx";
import type { Parts } from "./types.ts";
import { cardName } from "./words.ts";

export function Handed(parts: Parts) {
  const { scene, layout, choices, drag } = parts;
  const { view, events, names, sent } = scene;
  const origins = useOrigins(parts);
  const [card, handing] = [view.handed, lastOfType(view.history, "hand")];
  if (!card || !handing) return null;

  const isLeaving = sent !== null && sent !== "sorry" && choices.isHandedDue;
  const isMine = choices.isHandedDue && choices.card !== null;
  const spot = isLeaving ? destination(sent, parts) : layout.handed;
  const size = { width: spot.width, height: spot.width * CARD_SHAPE };
  const label = t("help.handed", { card: cardName(card), helper: names[handing.seat], caller: names[handing.caller] });
  const drawing = (
    <g class={classes("handed", { "on-its-way": isLeaving })}>
      <Card card={card} width={size.width} />
      {isMine && <Outline width={size.width} kind="picked" />}
      {choices.isHandedDue && choices.advised.cards[0] === card && <Advised name={`card-${card}`} {...size} />}
      <At x={size.width * 0.42} y={size.height * -0.45}>
        <Lifebuoy radius={size.width / 4.5} />
      </At>
    </g>
  );
  const from = events.includes(handing) && !isLeaving ? origins.held(handing.seat) : undefined;
  return (
    <Placed id={HANDED} spot={spot} from={from} isLifted={drag.lifted?.id === HANDED}>
      <g {...(isMine && drag.handle({ id: HANDED, card, width: size.width, press: choices.play }))}>
        {isMine && choices.step ? (
          <Control name="handed" label={label} {...size} press={choices.play}>
            {drawing}
          </Control>
        ) : (
          <Described as={label}>{drawing}</Described>
        )}
      </g>
    </Placed>
  );
}
