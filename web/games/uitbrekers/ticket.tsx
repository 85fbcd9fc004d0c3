/** The bet, beside the boats, with what it would score if the race ended in today's order. */

import type { ComponentChildren } from "preact";
import { Portrait } from "../../shared/cast/portrait.tsx";
import { At, Described, Fitted } from "../../shared/drawing.tsx";
import { spread } from "../../shared/geometry.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { useLooks } from "../../table/faces.tsx";
import { Changing } from "../../table/timed.tsx";
import { Guess, Token } from "./art/tokens.tsx";
import { landingTime } from "./beats.ts";
import type { Layout } from "./layout.ts";
import { partsOf } from "./pieces.ts";
import type { Boats, Disc, UitbrekersScene, UitbrekersView } from "./types.ts";
import { betInWords } from "./words.ts";

/** The seat's own bet; with everything open, that of the player in turn. Or else the bet that the coach advises. */
export function shownBet({ view, before, events, advised, names }: UitbrekersScene) {
  const owner = view.seat ?? view.player;
  const isAdvised = Boolean(advised?.startsWith("bet"));
  const bet = advised && isAdvised ? partsOf(advised)[1] : owner === null ? null : view.bets[owner];
  if (!bet) return null;
  const points = (owner === null ? null : view.standing_points[owner]) ?? 0;
  const whose =
    owner === null || owner === view.seat ? t("uitbrekers.bet.shown") : t("uitbrekers.bet.of", { name: names[owner] });
  const words = `${whose} ${betInWords(bet)}. ${t("uitbrekers.bet.wouldScore", { count: points })}`;
  const [lands, former] = [landingTime(events), before ?? view];
  const formerPoints = (owner === null ? null : former.standing_points[owner]) ?? points;
  // Each of these changes when the move lands.
  const scored = { at: lands, from: formerPoints, to: points };
  const verdict = (boat: number, disc: Disc) => ({
    at: lands,
    from: verdictOn(former, bet[boat], boat, disc),
    to: verdictOn(view, bet[boat], boat, disc),
  });
  return { bet, owner, scored, verdict, isAdvised, words };
}

/** `right` in today's order, `wrong` for good, or still `open`. */
type Verdict = "right" | "wrong" | "open";

function verdictOn({ boats, standing }: UitbrekersView, crew: Disc[], boat: number, disc: Disc): Verdict {
  if (standing[boat].includes(disc)) return "right";
  return boats.flat().includes(disc) || boats[boat].length === crew.length ? "wrong" : "open";
}

/** The length of the stub. */
const STUB = 66;

/** Whoever has no bet to look at sees today's order in its place. */
export function Ticket({ scene, layout }: { scene: UitbrekersScene; layout: Layout }) {
  const { view } = scene;
  const [shown, looks] = [shownBet(scene), useLooks()];
  const { stub, spots, radius, outline, tears } = partsOfTicket(layout);
  const crews = (boats: Boats, draw: (disc: Disc, boat: number, place: number) => ComponentChildren) =>
    boats.flatMap((crew, boat) =>
      crew.map((disc, index) => (
        <At
          key={index}
          x={spread(index, crew.length, radius * (layout.tall ? 2.3 : 2.1), spots[boat].x)}
          y={spots[boat].y}
        >
          {draw(disc, boat, index)}
        </At>
      )),
    );
  if (!shown && !view.standing[0].length) return null;
  if (!shown)
    return (
      <g aria-hidden="true">
        <rect class="slip public" {...outline} />
        <path class="tear" d={tears} />
        {crews(view.standing, (disc, boat, place) => (
          <Changing
            at={landingTime(scene.events)}
            from={(scene.before ?? view).standing[boat][place]}
            to={disc}
            draw={(colour) => colour && <Token colour={colour} radius={radius * 0.95} />}
          />
        ))}
        <TwoLines words={t("uitbrekers.standing")} {...stub} class="light" />
      </g>
    );
  const { bet, owner, scored, verdict, isAdvised, words } = shown;
  return (
    <Described as={words} data-key="my-bet" class="keep-clear">
      <rect class="slip" {...outline} />
      <path class="tear" d={tears} />
      {crews(bet, (disc, boat) => (
        <Changing {...verdict(boat, disc)} draw={(is) => <Guess colour={disc} radius={radius} is={is} />} />
      ))}
      {isAdvised &&
        spots.map((spot, boat) => (
          <At key={boat} {...spot}>
            <Advised name={`boat-${boat + 1}`} width={bet[boat].length * radius * 2.1} height={radius * 2} />
          </At>
        ))}
      <Changing
        {...scored}
        draw={(points) => (
          <Fitted
            words={String(points)}
            size={24}
            {...(layout.tall ? { x: stub.x - 21, y: stub.y, room: 20 } : { ...stub, y: stub.y - 13 })}
            class="dark"
          />
        )}
      />
      <TwoLines
        words={t("uitbrekers.bet.now")}
        {...(layout.tall ? { x: stub.x + 10, y: stub.y, room: 36 } : { ...stub, y: stub.y + 12 })}
        class="dark"
      />
      {owner !== null && owner !== view.seat && (
        <At x={stub.x} y={outline.y - (layout.tall ? 13 : 2)}>
          <Portrait look={looks[owner]} size={30} />
        </At>
      )}
    </Described>
  );
}

/** The last word gets a line of its own. */
function TwoLines({ words, y, ...text }: { words: string; x: number; y: number; room: number; class: string }) {
  return words
    .split(/ (?=\S+$)/)
    .map((part, line) => <Fitted key={part} words={part} size={12} y={spread(line, 2, 12.5, y)} {...text} />);
}

/** It has a part beside each boat, and a stub at its end. */
function partsOfTicket({ ticket: { left, top, width, height }, fleet, tall }: Layout) {
  const stub = tall
    ? { x: left + width - STUB / 2, y: top + height / 2, room: STUB - 10 }
    : { x: left + width / 2, y: top + height - STUB / 2 + 3, room: width - 10 };
  const spots = fleet.boats.map(({ x, y }) => (tall ? { x, y: stub.y + 1 } : { x: stub.x, y: y - 8 }));
  const tears = spots.map(({ x, y }, boat) => {
    const next = spots[boat + 1];
    return tall
      ? `M${next ? x + (spots[1].x - spots[0].x) / 2 : stub.x - STUB / 2} ${top + 3}v${height - 6}`
      : `M${left + 4} ${next ? (y + next.y) / 2 : stub.y - 27}h${width - 8}`;
  });
  const outline = { x: left, y: top, width, height, rx: 8 };
  return { stub, spots, outline, radius: tall ? height * 0.38 : width * 0.22, tears: tears.join("") };
}
