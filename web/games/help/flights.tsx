/** Cards on their way to somewhere they are not seen: the discards, the pile or another's hand. */

import { lastOfType } from "../../shared/events.ts";
import type { Point } from "../../shared/geometry.ts";
import { Flight, GLIDE, useLastPlaces } from "../../table/motion.tsx";
import { Back, Face } from "./art.tsx";
import type { HelpEvent, Parts, RowCard } from "./types.ts";

/** A drawn card waits for the played one to land. */
export const DRAW_DELAY = 420;
export const DEAL_DELAY = 45;
/** The id under which the place of the picked hand card is noted. */
export const PICKED = "picked";
export const HANDED = "handed";

/** How long it takes until discarded cards have landed. */
export function flightTime(events: HelpEvent[]): number {
  return GLIDE * (events.some(({ type }) => type === "zap" || type === "full_row") ? 3 : 1);
}

/** Where a card comes from that a seat has `held`, and one that it has `played`, which may have been handed to it. */
export function useOrigins({ scene: { before }, layout }: Pick<Parts, "scene" | "layout">) {
  const lastPlaces = useLastPlaces();
  const held = (seat: number): Point => (seat === layout.me && lastPlaces.get(PICKED)) || layout.seats[seat].cards;
  const played = (seat: number): Point => (before?.handed ? (lastPlaces.get(HANDED) ?? layout.handed) : held(seat));
  return { held, played };
}

export function Flights(parts: Parts) {
  return parts.scene.events.map((event, index) => <FlightsOf key={index} event={event} index={index} {...parts} />);
}

function FlightsOf({ event, index, ...parts }: Parts & { event: HelpEvent; index: number }) {
  const { view, before, events } = parts.scene;
  const { seats, pile, discards, rowSpot, rowMiddle, rowWidth, pileWidth } = parts.layout;
  const { held, played } = useOrigins(parts);
  const oldRow = before?.row ?? [];
  const small = pileWidth * 0.75;
  switch (event.type) {
    case "full_row": {
      const laid = lastOfType(events.slice(0, index), "lay");
      return laid && <Sweep {...parts} row={[...oldRow, laid].sort((a, b) => a.value - b.value)} laid={laid} />;
    }
    case "zap":
      return (
        <>
          <Sweep {...parts} row={oldRow} />
          <Flight route={[played(event.seat), rowMiddle, rowMiddle, discards]}>
            <Face card="zap" width={rowWidth} />
          </Flight>
        </>
      );
    case "switch": {
      const place = rowSpot(oldRow.findIndex(({ value }) => value === event.taken_value));
      return (
        <>
          {event.seat !== view.seat && (
            <Flight route={[place, place, seats[event.seat].cards]}>
              <Face card={event.taken} width={rowWidth} />
            </Flight>
          )}
          <Flight route={[played(event.seat), discards]}>
            <Face card="switch" width={small} />
          </Flight>
        </>
      );
    }
    case "pass":
      return (
        <Flight route={[seats[event.seat].no, discards]}>
          <Face card="no" width={small} />
        </Flight>
      );
    case "give":
      if (event.helper === view.seat) return null;
      return (
        <Flight route={[held(event.seat), seats[event.helper].cards]}>
          <Back width={small} />
        </Flight>
      );
    case "reshuffle":
      return (
        <Flight route={[discards, pile]}>
          <Back width={pileWidth} />
        </Flight>
      );
    case "draw":
    case "deal":
      if (event.seat === view.seat) return null;
      return (
        <Flight route={[pile, seats[event.seat].cards]} delay={event.type === "draw" ? DRAW_DELAY : index * DEAL_DELAY}>
          <Back width={small} />
        </Flight>
      );
    default:
      return null;
  }
}

/** The cards that have left the row. One that was `laid` last goes to its place first. */
function Sweep({ scene, layout, row, laid }: Parts & { row: RowCard[]; laid?: { seat: number; value: number } }) {
  const { rowSpot, discards, rowWidth } = layout;
  const [{ played }, lastPlaces] = [useOrigins({ scene, layout }), useLastPlaces()];
  return row.map(({ card, value }, place) => {
    if (scene.view.row.some((left) => left.value === value)) return null;
    const start = laid?.value === value ? played(laid.seat) : (lastPlaces.get(`row-${value}`) ?? rowSpot(place));
    return (
      <Flight key={value} route={[start, rowSpot(place), rowSpot(place), discards]}>
        <Face card={card} width={rowWidth} value={value} />
      </Flight>
    );
  });
}
