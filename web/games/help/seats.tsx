/** The seats: portrait, plate, cards and a No!. */

import type { ComponentChildren } from "preact";
import { classes } from "../../shared/controls.tsx";
import { At, Control, Described } from "../../shared/drawing.tsx";
import { spread } from "../../shared/geometry.ts";
import { present, range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { spokenName, useLooks } from "../../table/faces.tsx";
import { memo } from "../../table/memo.tsx";
import { Coming } from "../../table/timed.tsx";
import { Card, SmallBack, SmallCard, TargetMark } from "./art/cards.tsx";
import { spikes } from "./art/ink.tsx";
import { bondOf, plightOf, speechOf } from "./call.ts";
import { NO_ARRIVES } from "./flights.tsx";
import { FACE, noSpot, OPEN_CARD, type SeatSpot } from "./layout.ts";
import { CUES } from "./pacing.ts";
import { Bond, Bubble, Plate, Points } from "./plate.tsx";
import { Swimmer } from "./swimmer.tsx";
import type { Parts } from "./types.ts";
import { cardName } from "./words.ts";

const HALO = spikes(16, FACE / 2 + 8.5, FACE / 2 + 4);

type SeatProps = Parts & { seat: number };

/** `between` is drawn over all else but the caller, who leaves their place for a close-up. */
export function Seats({ shown, between, ...parts }: Parts & { shown: number[]; between?: ComponentChildren }) {
  const { layout, call } = parts;

  return (
    <>
      {shown.map((seat) => (
        <Seat key={seat} seat={seat} {...parts} />
      ))}
      <g aria-hidden="true">
        {shown.map((seat) => seat !== call?.caller && <Sitter key={seat} seat={seat} {...parts} />)}
        {between}
        {shown.map((seat) => seat === call?.caller && <Sitter key={seat} seat={seat} {...parts} />)}
        {shown.map((seat) => (
          <AtSeat key={seat} spot={layout.seats[seat]}>
            <Points seat={seat} {...parts} />
          </AtSeat>
        ))}
      </g>
      <Target {...parts} />
    </>
  );
}

function AtSeat({ spot: { x, y, scale }, children }: { spot: SeatSpot; children: ComponentChildren }) {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

function Seat(props: SeatProps) {
  const { scene, layout, call, seat } = props;
  const { view, names } = scene;
  const [speech, isMine] = [speechOf(call, seat), seat === layout.me];
  const [spot, open, look] = [layout.seats[seat], view.hands[seat], useLooks()[seat]];
  const isJustCalled = scene.events.some(({ type }) => type === "call");
  const bond = call ? null : bondOf(view, seat);
  const label = [
    t("help.seat", { name: spokenName(names[seat], look), count: view.scores[seat] }),
    view.behind_no.includes(seat) && t("help.seat.no"),
    speech && t(`help.seat.${speech}`),
    bond && t(`help.seat.${bond}`),
    !isMine && open?.map(cardName).join(", "),
  ];
  return (
    <Described as={present(label).join("; ")} data-sitter={seat}>
      <AtSeat spot={spot}>
        {!isMine && (open ? <OpenHand {...props} cards={open} /> : <Fan count={view.hand_sizes[seat]} spot={spot} />)}
        {view.actor === seat && <path class="acting" d={HALO} />}
        {plightOf(call, seat) === "swimming" && (
          <Coming at={isJustCalled && CUES.closeUpEnds - 100}>
            <path class="distress" d={HALO} transform="scale(1.08)" />
          </Coming>
        )}
        <Plate names={names} seat={seat} colour={look.colour} spot={spot} target={view.options.target} />
        {speech && <Bubble {...props} speech={speech} />}
        {bond && <Bond spot={spot} bond={bond} />}
      </AtSeat>
    </Described>
  );
}

function Sitter(props: SeatProps) {
  const { scene, layout, seat } = props;
  const { x, y, width, turn } = noSpot(layout.seats[seat]);
  const isFresh = scene.events.some((event) => event.type === "no" && event.seat === seat);
  return (
    <g data-sitter={seat}>
      <AtSeat spot={layout.seats[seat]}>
        <Swimmer {...props} />
      </AtSeat>
      {scene.view.behind_no.includes(seat) && (
        <Coming at={isFresh && NO_ARRIVES}>
          <g
            class={classes({ "on-its-way": seat === layout.me && scene.sent === "pass" })}
            transform={`translate(${x} ${y}) rotate(${turn})`}
          >
            <Card card="no" width={width} />
          </g>
        </Coming>
      )}
    </g>
  );
}

const Fan = memo(({ count, spot }: { count: number; spot: SeatSpot }) => {
  const reach = Math.min(23, spot.plateWidth / 2 - 24);
  return range(count).map((slot) => (
    <g key={slot} transform={`translate(${reach} 24) rotate(${(slot * 56) / count}) translate(0 -24)`}>
      <SmallBack width={21} />
    </g>
  ));
});

function OpenHand({ layout, choices, seat, cards }: SeatProps & { cards: string[] }) {
  const { openPerLine } = layout.seats[seat];
  return cards.map((card, slot) => {
    const line = Math.floor(slot / openPerLine);
    const x = spread(slot % openPerLine, Math.min(openPerLine, cards.length - line * openPerLine), OPEN_CARD.width, 0);
    return (
      <At key={slot} x={x} y={79 + line * OPEN_CARD.line}>
        <SmallCard card={card} width={OPEN_CARD.width - 1} />
        {choices.isAdvised(seat, slot) && <Advised name={`card-${card}`} width={18} height={22} hasBulbBelow />}
      </At>
    );
  });
}

/** Where a picked No! goes, or a card for the helper or the caller. */
function Target({ scene: { view, names }, layout: { seats }, choices: { step, receiver, play } }: Parts) {
  if (step === "no") {
    const { x, y, width } = noSpot(seats[Number(view.actor)]);
    return (
      <At x={x} y={y}>
        <Control name="target" label={t("help.target.no")} press={play} next>
          <TargetMark width={width + 4} />
        </Control>
      </At>
    );
  }
  if (!step || receiver === null) return null;
  const { x, y, scale, plateWidth } = seats[receiver];
  const size = { width: (plateWidth + 4) * scale, height: 100 * scale };
  return (
    <At x={x} y={y + 18 * scale}>
      <Control name="target" label={t("help.target.give", { name: names[receiver] })} {...size} press={play} next>
        <TargetMark {...size} />
      </Control>
    </At>
  );
}
