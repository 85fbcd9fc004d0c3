/** The bet, beside the boats, with what it would score if the race ended in today's order. */

import { At, Described, Fitted, Text } from "../../shared/drawing.tsx";
import { spread } from "../../shared/geometry.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Face } from "../../table/faces.tsx";
import { Guess } from "./art/tokens.tsx";
import type { Layout } from "./layout.ts";
import { partsOf } from "./pieces.ts";
import type { Disc, UitbrekersScene, UitbrekersView } from "./types.ts";
import { betInWords } from "./words.ts";

/** The seat's own bet; with everything open, that of the player in turn. Or else the bet that the coach advises. */
export function shownBet({ view, advised, names }: UitbrekersScene) {
  const owner = view.seat ?? view.player;
  const isAdvised = Boolean(advised?.startsWith("bet"));
  const bet = advised && isAdvised ? partsOf(advised)[1] : owner === null ? null : view.bets[owner];
  if (!bet) return null;
  const points = (owner === null ? null : view.standing_points[owner]) ?? 0;
  const whose =
    owner === null || owner === view.seat ? t("uitbrekers.bet.shown") : t("uitbrekers.bet.of", { name: names[owner] });
  const words = `${whose} ${betInWords(bet)}. ${t("uitbrekers.bet.wouldScore", { count: points })}`;
  return { bet, owner, points, isAdvised, words };
}

/** `right` in today's order, `wrong` for good, or still `open`. */
export function verdictOn({ boats, standing }: UitbrekersView, crew: Disc[], boat: number, disc: Disc) {
  if (standing[boat].includes(disc)) return "right";
  return boats.flat().includes(disc) || boats[boat].length === crew.length ? "wrong" : "open";
}

const STUB = 52;

export function Ticket({ scene, layout: { ticket, fleet, tall } }: { scene: UitbrekersScene; layout: Layout }) {
  const shown = shownBet(scene);
  if (!shown) return null;
  const { bet, owner, points, isAdvised, words } = shown;
  const { left, top, width, height } = ticket;
  const radius = tall ? height * 0.38 : width * 0.22;
  const stub = tall
    ? { x: left + width - STUB / 2, y: top + height / 2 }
    : { x: left + width / 2, y: top + height - STUB / 2 };
  const spots = fleet.boats.map(({ x, y }) => (tall ? { x, y: stub.y + 1 } : { x: stub.x, y: y - 6 }));
  const tears = spots.map(({ x, y }, boat) => {
    const next = spots[boat + 1];
    return tall
      ? `M${next ? x + (spots[1].x - spots[0].x) / 2 : stub.x - STUB / 2} ${top + 3}v${height - 6}`
      : `M${left + 4} ${next ? (y + next.y) / 2 : stub.y - STUB / 2}h${width - 8}`;
  });
  return (
    <Described as={words} data-key="my-bet" class="keep-clear">
      <rect class="slip" x={left} y={top} width={width} height={height} rx={8} />
      <path class="tear" d={tears.join("")} />
      {bet.map((crew, boat) => (
        <At key={boat} {...spots[boat]}>
          {crew.map((disc, index) => (
            <At key={disc} x={spread(index, crew.length, radius * (tall ? 2.3 : 2.1), 0)}>
              <Guess colour={disc} radius={radius} is={verdictOn(scene.view, crew, boat, disc)} />
            </At>
          ))}
          {isAdvised && <Advised name={`boat-${boat + 1}`} width={crew.length * radius * 2.1} height={radius * 2} />}
        </At>
      ))}
      <At {...stub}>
        <Text size={22} y={-6} class="dark">
          {points}
        </Text>
        <Fitted words={t("uitbrekers.bet.now")} size={10} room={(tall ? STUB : width) - 5} y={10} class="dark" />
      </At>
      {owner !== null && owner !== scene.view.seat && (
        <At x={stub.x} y={top - (tall ? 12 : 0)}>
          <Face seat={owner} size={30} />
        </At>
      )}
    </Described>
  );
}
