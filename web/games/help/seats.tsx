/** The seats: name, score, cards, a No!, and what each says in a call for help. */

import { classes } from "../../shared/controls.tsx";
import { At, Box, Control, Described, Fitted, FittedName, widthOf } from "../../shared/drawing.tsx";
import { lastOfType } from "../../shared/events.ts";
import { spread, TOUCH } from "../../shared/geometry.ts";
import { present, range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Animated, Flight, Piece } from "../../table/motion.tsx";
import { Back, Face, Lifebuoy, Outline } from "./art.tsx";
import { useOrigins } from "./flights.tsx";
import { CARD_SHAPE } from "./layout.ts";
import type { HelpView, Parts } from "./types.ts";
import { cardName } from "./words.ts";

const SMALL_CARD = 24;
const NO_CARD = 28;
const POP = { frames: [0, 1.5, 1].map((size) => ({ transform: `scale(${size})` })), duration: 500 };

type SeatProps = Parts & { seat: number };
type Speech = "calls" | "asked" | "helped" | "handed" | "sorry" | "passedOver";

export function Seats(parts: Parts) {
  return (
    <>
      {parts.layout.seats.map((_, seat) => (
        <Seat key={seat} seat={seat} {...parts} />
      ))}
      <Target {...parts} />
    </>
  );
}

/** The line from the caller to the helper. It is drawn first, so that it runs under the cards. */
export function Lifeline({ scene: { view, events }, layout: { seats, me, rowMiddle } }: Parts) {
  if (view.caller === null || view.helper === null) return null;
  const [from, to] = [view.caller, view.helper].map((seat) => (seat === me ? seats[seat].plate : seats[seat].cards));
  const sag = { x: (from.x + to.x) / 2, y: from.y === to.y ? rowMiddle.y - 20 : (from.y + to.y) / 2 };
  return (
    <>
      <path class="lifeline" d={`M${from.x} ${from.y}Q${sag.x} ${sag.y} ${to.x} ${to.y}`} />
      {events.some(({ type }) => type === "call") && (
        <Flight route={[from, sag, to]}>
          <Lifebuoy radius={26} />
        </Flight>
      )}
    </>
  );
}

function Seat(props: SeatProps) {
  const { scene, layout, seat } = props;
  const { view, names } = scene;
  const [speech, isMine, hasNo] = [speechOf(view, seat), seat === layout.me, view.behind_no.includes(seat)];
  const label = [
    t("help.seat", { name: names[seat], count: view.scores[seat] }),
    hasNo && t("help.seat.no"),
    speech && t(`help.seat.${speech}`),
    !isMine && view.hands[seat]?.map(cardName).join(", "),
  ];
  return (
    <Described as={present(label).join("; ")}>
      <Plate {...props} />
      {!isMine && <HeldCards {...props} />}
      {hasNo && <NoCard {...props} />}
      {speech && <Bubble {...props} speech={speech} />}
    </Described>
  );
}

function speechOf(view: HelpView, seat: number): Speech | null {
  const call = lastOfType(view.history, "call");
  const hasEnded = view.actor === null;
  if (!call || (view.caller === null && !hasEnded)) return null;
  const sinceCall = view.history.slice(view.history.indexOf(call));
  const hasHanded = sinceCall.some(({ type }) => type === "hand");
  if (seat === call.seat) return hasEnded && hasHanded ? "sorry" : "calls";
  if (seat === call.helper && hasHanded) return "handed";
  if (seat === call.helper) return hasEnded ? "sorry" : view.phase === "giving" ? "helped" : "asked";
  return call.passed_over.includes(seat) ? "passedOver" : null;
}

function Bubble({ scene: { events }, layout: { seats, me }, seat, speech }: SeatProps & { speech: Speech }) {
  const words = t(`help.speech.${speech}`);
  const size = speech === "calls" || speech === "sorry" ? 17 : 12;
  const width = Math.min(seat === me ? 104 : seats[seat].width + 4, widthOf(words, size) + 16);
  const isFresh = events.some(({ type }) => type === (speech === "sorry" ? "sorry" : "call"));
  return (
    <At {...seats[seat].speech}>
      <Animated class={`bubble ${speech}`} play={isFresh && POP}>
        <Box width={width} height={size + 9} rx={11} />
        <Fitted words={words} size={size} room={width - 6} />
      </Animated>
    </At>
  );
}

function Plate({ scene: { view, names }, layout, seat }: SeatProps) {
  const [{ target }, { plate, width }] = [view.options, layout.seats[seat]];
  const pitch = Math.min(17, (width - 10) / target);
  return (
    <At {...plate}>
      <g class={classes("plate", { acting: view.actor === seat || view.winners.includes(seat) })}>
        <Box width={width} height={TOUCH + 2} rx={11} />
        <FittedName names={names} seat={seat} size={14} room={width - 8} y={-9} />
        {range(target).map((point) => (
          <circle
            key={point}
            class={classes("point", { won: point < view.scores[seat] })}
            cx={spread(point, target, pitch, 0)}
            cy={11}
            r={Math.min(5.5, pitch * 0.4)}
          />
        ))}
      </g>
    </At>
  );
}

function HeldCards({ scene: { view }, layout, choices, seat }: SeatProps) {
  const [open, count, { cards, width }] = [view.hands[seat], view.hand_sizes[seat], layout.seats[seat]];
  const forNo = view.behind_no.includes(seat) ? NO_CARD : 0;
  const pitch = Math.min(open ? SMALL_CARD + 1 : 10, (width - SMALL_CARD - forNo) / Math.max(1, count - 1));
  return range(count).map((slot) => (
    <At key={slot} x={spread(slot, count, pitch, cards.x - forNo / 2)} y={cards.y}>
      {open ? <Face card={open[slot]} width={SMALL_CARD} /> : <Back width={SMALL_CARD} />}
      {open && choices.isAdvised(seat, slot) && (
        <Advised name={`card-${open[slot]}`} width={SMALL_CARD - 4} height={SMALL_CARD * CARD_SHAPE} />
      )}
    </At>
  ));
}

function NoCard({ scene, layout, seat }: SeatProps) {
  const [{ events, sent }, { seats, me, rowMiddle }] = [scene, layout];
  const from = useOrigins({ scene, layout }).played(seat);
  const isFresh = events.some((event) => event.type === "no" && event.seat === seat);
  const route = from === seats[seat].cards ? { from, via: [rowMiddle], duration: 700 } : { from };
  return (
    <Piece id={`no-${seat}`} at={seats[seat].no} {...(isFresh && route)}>
      <g class={classes({ "on-its-way": seat === me && sent === "pass" })}>
        <Face card="no" width={NO_CARD} />
      </g>
    </Piece>
  );
}

/** Where a picked No! goes, or a card for the helper or the caller. */
function Target({ scene: { view, names }, layout: { seats }, choices: { step, play } }: Parts) {
  if (step === "no")
    return (
      <At {...seats[Number(view.actor)].no}>
        <Control name="target" label={t("help.target.no")} press={play} next>
          <Outline width={NO_CARD + 4} kind="target" />
        </Control>
      </At>
    );
  const receiver = step?.startsWith("give") ? view.helper : step?.startsWith("hand") ? view.caller : null;
  if (receiver === null) return null;
  const { plate, width } = seats[receiver];
  const label = t("help.target.give", { name: names[receiver] });
  return (
    <At x={plate.x} y={plate.y + 20}>
      <Control name="target" label={label} width={width} height={92} press={play} next>
        <Box width={width + 4} height={92} rx={12} class="target" />
      </Control>
    </At>
  );
}
