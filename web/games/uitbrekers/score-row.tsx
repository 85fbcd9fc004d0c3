/** One player in the scoring show: a card for each boat with the bet on it, and the score. */

import { classes } from "../../shared/controls.tsx";
import { At, Box, Described, Fitted, FittedName, Scaled, Text } from "../../shared/drawing.tsx";
import { type Point, spread } from "../../shared/geometry.ts";
import { t } from "../../shared/texts.ts";
import { Face, spokenName, useLooks } from "../../table/faces.tsx";
import { Coming, During, FADE_IN, Passing, POP } from "../../table/timed.tsx";
import { Guess } from "./art/tokens.tsx";
import { SHOW } from "./beats.ts";
import type { Boats, UitbrekersScene } from "./types.ts";
import { colourName, crewsInWords } from "./words.ts";

const TURN = 150;
const TURNING_UP = [
  { opacity: 0, transform: "scaleX(0)" },
  { opacity: 1, transform: "scaleX(0.1)", offset: 0.01 },
  { transform: "none" },
];
/** Between the points for two convicts in one boat. */
const TICK = 220;

interface RowProps {
  scene: UitbrekersScene;
  seat: number;
  bet: Boats;
  points: number;
  boats: Boats;
  width: number;
  height: number;
  tall: boolean;
  isPlaying: boolean;
}

export function ScoreRow(props: RowProps) {
  const { scene, seat, bet, boats, width, height, tall, isPlaying } = props;
  const { view, names } = scene;
  const look = useLooks()[seat];
  const isWinner = view.winners.includes(seat);
  const [face, score] = [Math.min(height - 2, 54), tall ? 50 : 62];
  const left = face + 6 - width / 2;
  // On a tall board the name stands above the cards, and on a wide one before them.
  const nameRoom = tall ? width - face - score - 8 : Math.max(108, width * 0.22);
  // A wide board may be very small beside the result, so its names must shrink less before they are cut.
  const nameScale = tall ? 1.2 : 1.6;
  const cardsLeft = tall ? left : left + nameRoom + 2;
  const pitch = (width / 2 - score - cardsLeft) / 3.6;
  const cardHeight = Math.min(46, height - (tall ? 22 : 6));
  const cardAt = (boat: number) => ({
    x: cardsLeft + pitch * (boat + (bet[boat].length > 1 ? 0.5 : 0.3)) - 2,
    y: tall ? 8 : 0,
  });
  const scoreAt = { x: (width - score) / 2 - 2, y: 0 };
  const verdicts = bet.map((crew, boat) =>
    crew.map((disc) =>
      t(boats[boat].includes(disc) ? "uitbrekers.bet.right" : "uitbrekers.bet.wrong", { colour: colourName(disc) }),
    ),
  );
  return (
    <Described
      as={`${spokenName(names[seat], look)}, ${t("points", { count: view.scores[seat] })}. ${crewsInWords(verdicts)}`}
    >
      <g class="plate scored">
        <Box class="slip" width={width} height={height} rx={14} />
        {isWinner && (
          <Coming at={isPlaying && SHOW.ends} frames={FADE_IN} duration={250}>
            <Box class="slip won" width={width} height={height} rx={14} />
          </Coming>
        )}
        <At x={left} y={tall ? -cardHeight / 2 - 1 : 0}>
          <Scaled by={nameScale}>
            <FittedName names={names} seat={seat} size={12} room={nameRoom / nameScale} text-anchor="start" />
          </Scaled>
        </At>
      </g>
      <At x={left - face / 2 - 4}>
        <Face seat={seat} size={face} />
        {isWinner && (
          <Coming at={isPlaying && SHOW.ends} frames={POP} duration={400}>
            <Face seat={seat} size={face} mood="glad" />

            <path
              class="inked"
              d="M-9 4-11-7-5-2 0-9 5-2 11-7 9 4Z"
              fill="var(--gold)"
              transform={`translate(${-face * 0.24} ${-face * 0.44}) rotate(-24)`}
            />
          </Coming>
        )}
      </At>
      {bet.map((crew, boat) => (
        <At key={boat} {...cardAt(boat)}>
          <Card
            {...props}
            boat={boat}
            width={pitch * (crew.length > 1 ? 1 : 0.6) - 4}
            height={cardHeight}
            colour={look.colour}
          />
        </At>
      ))}
      <At {...scoreAt}>
        <Score {...props} size={Math.min(34, height * 0.72)} room={score - 6} />
      </At>
      {isPlaying &&
        bet.map((_, boat) => (
          <Gain key={boat} {...props} boat={boat} from={cardAt(boat)} to={scoreAt} size={cardHeight * 0.6} />
        ))}
    </Described>
  );
}

function Card({
  seat,
  bet,
  boats,
  boat,
  width,
  height,
  colour,
  isPlaying,
}: RowProps & { boat: number; colour: string }) {
  const [crew, times] = [bet[boat], SHOW.boats[boat]];
  const hits = crew.filter((disc) => boats[boat].includes(disc));
  const radius = Math.min(height * 0.42, (width / crew.length) * 0.44);
  const turns = times.turns + seat * 40;
  const turningDown = [
    { opacity: 1, transform: "none" },
    { transform: "none", offset: turns / (turns + TURN) },
    { opacity: 1, transform: "scaleX(0)" },
  ];
  return (
    <>
      <Coming at={isPlaying && turns + TURN} frames={TURNING_UP} duration={TURN}>
        <Box width={width} height={height} rx={9} class={classes("guesses", { scoring: hits.length })} />

        {crew.map((disc, index) => (
          <At key={disc} x={spread(index, crew.length, radius * 2.2, 0)}>
            <Guess colour={disc} radius={radius} is={hits.includes(disc) ? "right" : "wrong"} />
          </At>
        ))}
      </Coming>
      {isPlaying && (
        <Passing frames={turningDown} duration={turns + TURN}>
          <Box class="inked" width={width} height={height} rx={9} fill={colour} stroke-width={1.5} />
          <Text size={height * 0.65} class="dark">
            ?
          </Text>
        </Passing>
      )}
    </>
  );
}

type GainProps = RowProps & { boat: number; from: Point; to: Point; size: number };

/** The points for one boat appear on its card, and fly to the score. */
function Gain({ scene: { view }, bet, boats, boat, from, to, size }: GainProps) {
  const hits = bet[boat].filter((disc) => boats[boat].includes(disc)).length;
  if (!hits) return null;
  const at = ({ x, y }: Point, scale: number) => `translate(${x}px, ${y}px) scale(${scale})`;
  const frames = [
    { opacity: 1, transform: at(from, 0.2), easing: "ease-out" },
    { transform: at(from, 1), offset: 0.2 },
    { transform: at(from, 1), offset: 0.5, easing: "ease-in" },
    { opacity: 1, transform: at(to, 0.6) },
  ];
  const { turns, scores } = SHOW.boats[boat];
  const points = hits * view.options.boat_values[boat];
  const appears = turns + 2 * TURN;
  return (
    <Passing frames={frames} delay={appears} duration={scores - appears}>
      <Box width={size * (0.9 + String(points).length * 0.55)} height={size * 1.15} rx={size / 2} fill="var(--night)" />
      <Text size={size} class="gain">
        +{points}
      </Text>
    </Passing>
  );
}

/** It starts from the earlier races' points, and goes up with each convict who is in the right boat. */
function Score({
  scene: { view },
  seat,
  bet,
  boats,
  points,
  isPlaying,
  size,
  room,
}: RowProps & { size: number; room: number }) {
  const counts = [{ score: view.scores[seat] - points, from: 0 }];
  for (const [boat, crew] of bet.entries())
    for (const [tick] of crew.filter((disc) => boats[boat].includes(disc)).entries()) {
      const score = counts[counts.length - 1].score + view.options.boat_values[boat];
      counts.push({ score, from: SHOW.boats[boat].scores + tick * TICK });
    }
  const hasGain = view.race > 1;
  const figure = (score: number) => (
    <Fitted words={String(score)} size={hasGain ? size * 0.8 : size} room={room} y={hasGain ? -6 : 0} class="dark" />
  );
  return (
    <g class="score">
      {isPlaying &&
        counts.slice(0, -1).map(({ score, from }, index) => (
          <During key={from} from={from} until={counts[index + 1].from}>
            {figure(score)}
          </During>
        ))}
      <Coming at={isPlaying && counts[counts.length - 1].from}>
        <g class="total">{figure(view.scores[seat])}</g>
      </Coming>
      {hasGain && (
        <Coming at={isPlaying && SHOW.ends}>
          <Text size={12} y={size * 0.4} class="dark">
            +{points}
          </Text>
        </Coming>
      )}
    </g>
  );
}
