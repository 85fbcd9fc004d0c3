/** What is seen only while it moves: cards on their way to the discards or to another's hand, a bolt, a splash. */

import { lastOfType } from "../../shared/events.ts";
import { Card, SmallBack } from "./art/cards.tsx";
import { FOAM, Ink, Mirrored, spikes } from "./art/ink.tsx";
import { BOLT } from "./art/props.tsx";
import { CARD_SHAPE } from "./cards.ts";
import { heldSpot, type Layout, noSpot, type Spot } from "./layout.ts";
import { CUES } from "./pacing.ts";
import { FLYING_WIDTH, Flying, LANDING, type Stop, useTrail } from "./travel.tsx";
import type { HelpEvent, Parts, RowCard } from "./types.ts";

/** The ids under which the places of the picked hand card and of the handed card are noted. */
export const PICKED = "picked";
export const HANDED = "handed";
export const NO_ARRIVES = 1050;
const SWEPT = 1450;
const SWITCHED = 1250;

/** How long it takes until discarded cards have landed. */
export function discardTime(events: HelpEvent[]): number {
  return lastOfType(events, "zap", "full_row") ? SWEPT : lastOfType(events, "switch") ? SWITCHED : LANDING;
}

/** The cards go round the table one at a time. */
export function dealDelay({ options }: Layout, seat: number, slot: number): number {
  return ((slot * options.players + seat) * 760) / (options.players * options.hand_size);
}

/** Where a card comes from that a seat has `held`, and one that it has `played`, which may have been handed to it. */
export function useOrigins({ scene: { before }, layout }: Parts) {
  const trail = useTrail();
  const held = (seat: number): Spot => (seat === layout.me && trail.lastSeen(PICKED)) || heldSpot(layout.seats[seat]);
  const played = (seat: number): Spot => (before?.handed ? (trail.lastSeen(HANDED) ?? layout.handed) : held(seat));
  return { held, played };
}

export function Flights(parts: Parts) {
  const { events, view } = parts.scene;
  const first = view.history.length - events.length;
  return events.map((event, index) => <FlightsOf key={first + index} event={event} index={index} {...parts} />);
}

function FlightsOf({ event, index, ...parts }: Parts & { event: HelpEvent; index: number }) {
  const { scene, layout } = parts;
  const { view, before, events } = scene;
  const { seats, me, pile, discards, rowSpot, rowMiddle } = layout;
  const { held, played } = useOrigins(parts);
  const oldRow = before?.row ?? [];
  const card = (name: string, ...route: Stop[]) => (
    <Flying route={route}>
      <Card card={name} width={FLYING_WIDTH} />
    </Flying>
  );
  const back = (start: number, from: Spot, to: Spot) => (
    <Flying
      route={[
        [start, from],
        [start + LANDING, to],
      ]}
    >
      <SmallBack width={FLYING_WIDTH} />
    </Flying>
  );
  switch (event.type) {
    case "lay": {
      const place = oldRow.filter(({ value }) => value < event.value).length;
      return <Splash at={rowSpot(place)} />;
    }
    case "full_row": {
      const laid = lastOfType(events.slice(0, index), "lay");
      return laid && <Sweep {...parts} row={[...oldRow, laid].sort((a, b) => a.value - b.value)} laid={laid} />;
    }
    case "zap": {
      const struck = view.options.zap === "close_row" ? rowMiddle : rowSpot(oldRow.length - 1);
      const cloud = { x: struck.x, y: Math.max(56, struck.y - struck.width * 1.25), width: struck.width * 0.8 };
      return (
        <>
          <Sweep {...parts} row={oldRow} />
          <Lightning at={struck} />
          {card(
            "zap",
            [0, played(event.seat)],
            [LANDING, cloud],
            [CUES.effect, larger(cloud, 1.2, -8)],
            [1000, cloud],
            [SWEPT, discards],
          )}
        </>
      );
    }
    case "switch": {
      const place = rowSpot(oldRow.findIndex(({ value }) => value === event.taken_value));
      const above = { x: place.x, y: place.y - place.width * 0.7, width: place.width * 0.7 };
      const taken = (
        <Flying
          route={[
            [0, place],
            [CUES.effect - 100, place],
            [SWITCHED - 150, heldSpot(seats[event.seat]), event.seat === me ? 0 : 1],
          ]}
        >
          <Card card={event.taken} width={FLYING_WIDTH} value={event.taken_value} />
        </Flying>
      );
      const spun = { ...above, turn: 360 };
      return (
        <>
          {taken}
          {card(
            "switch",
            [0, played(event.seat)],
            [LANDING - 60, above],
            [CUES.effect + 200, spun],
            [SWITCHED, { ...discards, turn: 360 }],
          )}
        </>
      );
    }
    case "no":
      return card(
        "no",
        [0, played(event.seat)],
        [LANDING - 90, larger(rowMiddle, 1.5, 6)],
        [LANDING, larger(rowMiddle, 1.1, -8)],
        [700, larger(rowMiddle, 1.1, -8)],
        [NO_ARRIVES, noSpot(seats[event.seat])],
      );
    case "pass":
      return card("no", [0, noSpot(seats[event.seat])], [LANDING, discards]);
    case "give":
      return event.helper === me ? null : back(0, held(event.seat), heldSpot(seats[event.helper]));
    case "reshuffle":
      return back(0, discards, pile);
    case "draw":
      return event.seat === me ? null : back(CUES.draw, pile, heldSpot(seats[event.seat]));
    case "deal": {
      const slot = events.slice(0, index).filter((each) => each.type === "deal" && each.seat === event.seat).length;
      return event.seat === me ? null : back(dealDelay(layout, event.seat, slot), pile, heldSpot(seats[event.seat]));
    }
    default:
      return null;
  }
}

function larger(spot: Spot, by: number, turn = 0): Spot {
  return { ...spot, width: spot.width * by, turn };
}

/** The cards that have left the row leap up and tumble to the discards. One that was `laid` last goes to its place first. */
function Sweep({ row, laid, ...parts }: Parts & { row: RowCard[]; laid?: { seat: number; value: number } }) {
  const { rowSpot, discards } = parts.layout;
  const [{ played }, trail] = [useOrigins(parts), useTrail()];
  return row.map(({ card, value }, place) => {
    if (parts.scene.view.row.some((left) => left.value === value)) return null;
    const spot = rowSpot(place);
    const start = laid?.value === value ? played(laid.seat) : (trail.lastSeen(`row-${value}`) ?? spot);
    const leaves = CUES.effect + (laid ? 60 + place * 40 : 0);
    const leap = { ...spot, y: spot.y - 30, turn: place % 2 ? 14 : -12 };
    return (
      <Flying
        key={value}
        route={[
          [0, start],
          [LANDING, spot],
          [leaves, spot],
          [leaves + 180, leap],
          [SWEPT, { ...discards, turn: 180 }],
        ]}
      >
        <Card card={card} width={FLYING_WIDTH} value={value} />
      </Flying>
    );
  });
}

function Lightning({ at }: { at: Spot }) {
  return (
    <Flying
      route={[
        [CUES.effect - 60, larger(at, 0.6)],
        [CUES.effect + 30, larger(at, 1.1)],
        [CUES.effect + 260, at],
        [CUES.effect + 420, larger(at, 1.2), 0],
      ]}
    >
      <path d={spikes(11, 66, 36)} fill="#fff" />
      <Ink width={0.7}>
        <path d={BOLT} fill="#fff06b" transform="translate(0 -18) scale(2.6)" />
      </Ink>
    </Flying>
  );
}

/** Drops that fly from under a card as it lands. */
function Splash({ at }: { at: Spot }) {
  const foot = { ...at, y: at.y + (at.width * CARD_SHAPE) / 2 };
  return (
    <Flying
      route={[
        [LANDING, larger(foot, 0.75)],
        [LANDING + 180, larger(foot, 1.1)],
        [LANDING + 340, larger(foot, 1.2), 0],
      ]}
    >
      <Ink width={1}>
        <Mirrored>
          <path fill={FOAM} d="M31-3q1-13 7-14 3 5-7 14ZM34 0q7-8 12-5-1 5-12 5Z" />
        </Mirrored>
      </Ink>
    </Flying>
  );
}
