/** The card that a helper has handed over. It lies open, and askew, until the caller has played it. */

import { classes } from "../../shared/controls.tsx";
import { At, Control, Described } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Piece } from "../../table/motion.tsx";
import { Face, Lifebuoy, Outline } from "./art.tsx";
import { HANDED, useOrigins } from "./flights.tsx";
import { destination } from "./hand.tsx";
import { CARD_SHAPE } from "./layout.ts";
import type { Parts } from "./types.ts";
import { cardName } from "./words.ts";

export function Handed(parts: Parts) {
  const { scene, layout, choices } = parts;
  const { view, events, names, sent } = scene;
  const origins = useOrigins(parts);
  const handing = lastOfType(view.history, "hand");
  if (!view.handed || !handing) return null;

  const width = layout.handedWidth;
  const isOnItsWay = sent !== null && choices.isHandedDue;
  const label = t("help.handed", {
    card: cardName(view.handed),
    helper: names[handing.seat],
    caller: names[handing.caller],
  });
  const drawing = (
    <g class={classes("handed", { "on-its-way": isOnItsWay })} transform="rotate(-8)">
      <Face card={view.handed} width={width} />
      {choices.isHandedDue && choices.card && <Outline width={width} kind="picked" />}
      {choices.isHandedDue && choices.advised.cards[0] === view.handed && (
        <Advised name={`card-${view.handed}`} width={width} height={width * CARD_SHAPE} />
      )}
      <At x={width * 0.45} y={-width * 0.6}>
        <Lifebuoy radius={width / 4.5} />
      </At>
    </g>
  );
  return (
    <Piece
      id={HANDED}
      at={isOnItsWay ? destination(sent, parts) : layout.handed}
      from={events.includes(handing) && !isOnItsWay ? origins.held(handing.seat) : undefined}
    >
      {choices.isHandedDue && choices.step ? (
        <Control name="handed" label={label} width={width} height={width * CARD_SHAPE} press={choices.play}>
          {drawing}
        </Control>
      ) : (
        <Described as={label}>{drawing}</Described>
      )}
    </Piece>
  );
}
