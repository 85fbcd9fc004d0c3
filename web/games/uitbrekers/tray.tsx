/** The tray: the dice to take, the dice rolled, or the convicts that the white die can pull back. */

import { type ComponentChildren, toChildArray } from "preact";
import { classes } from "../../shared/controls.tsx";
import { At, Box, Control, Described, Fitted, FittedName } from "../../shared/drawing.tsx";
import { spread, TOUCH } from "../../shared/geometry.ts";
import { present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Animated } from "../../table/motion.tsx";
import { Convict, Cube } from "./art.tsx";
import { COLOURS, WHITE } from "./pieces.ts";
import type { Die, Parts, UitbrekersView } from "./types.ts";
import { colourName, moveInWords } from "./words.ts";

const DIE = 36;
const TUMBLE = [
  { transform: "translate(-70px, -60px) rotate(-400deg)", opacity: 0, easing: "ease-out" },
  { transform: "translate(0, 0) rotate(0deg)", opacity: 1 },
];

/** While the pointer or the focus is on a move's button, `light` makes its disc's landing stand out. */
type TrayProps = Parts & { light: (disc: string | null) => void };

export function Tray(props: TrayProps) {
  const { scene, layout, turn } = props;
  const { tray, height, tall } = layout;
  const isTaking = turn.takes.length > 0 || (scene.sent ?? scene.advised)?.startsWith("take");
  return (
    <g role="group" aria-label={t("uitbrekers.dice")}>
      <rect
        class="tray"
        x={-12}
        y={tray.top}
        width={tray.width + (tall ? 24 : 12)}
        height={height - tray.top + 12}
        rx={12}
      />
      <At x={tray.width / 2} y={(tray.top + height) / 2}>
        {isTaking ? (
          <Spaced key="taking" room={tray.width} most={54}>
            {[...COLOURS, WHITE as Die].map((colour) => (
              <DieToTake key={colour} colour={colour} {...props} />
            ))}
          </Spaced>
        ) : turn.pulling ? (
          <DiscsToPull {...props} />
        ) : scene.view.dice.length ? (
          <Spaced key="rolled" room={tray.width} most={62}>
            {scene.view.dice.map(({ die }, index) => (
              <RolledDie key={die} index={index} {...props} />
            ))}
          </Spaced>
        ) : (
          <Caption view={scene.view} room={tray.width - 16} />
        )}
      </At>
      <BetOwner {...props} />
    </g>
  );
}

/** Its children side by side around the origin, at `most` so far apart. */
function Spaced({ room, most, children }: { room: number; most: number; children: ComponentChildren }) {
  const items = toChildArray(children);
  return items.map((item, index) => (
    <At key={index} x={spread(index, items.length, Math.min(most, room / items.length), 0)}>
      {item}
    </At>
  ));
}

/** With everything open, the bet under the boats changes with the player, so it needs a name. */
function BetOwner({ scene: { view, names }, layout: { tray, height } }: Parts) {
  if (view.seat !== null || view.player === null || !view.bets[view.player]) return null;
  return (
    <At x={32} y={(tray.top + height) / 2}>
      <Fitted words={t("uitbrekers.bet.of")} size={11} room={56} class="light" y={-7} />
      <FittedName names={names} seat={view.player} size={11} room={56} class="light" y={7} />
    </At>
  );
}

function Caption({ view: { race, options, phase, seat }, room }: { view: UitbrekersView; room: number }) {
  const lines = present([
    options.races > 1 && t("uitbrekers.raceOf", { number: race, races: options.races }),
    phase === "betting" && seat !== null && t("uitbrekers.bet.secret"),
  ]);
  return lines.map((words, line) => (
    <Fitted key={line} words={words} size={13} room={room} y={spread(line, lines.length, 18, 0)} class="light" />
  ));
}

function DieToTake({ scene: { sent }, turn, colour }: Parts & { colour: Die }) {
  const [touch, chosen] = [turn.die(colour), turn.picked.includes(colour)];
  const isAdvised = turn.advisedDice.includes(colour);
  const label = t("uitbrekers.die", { colour: colourName(colour) });
  const drawing = (
    <At y={chosen ? -5 : 0}>
      <g class={classes({ idle: touch.blocked && !chosen && !isAdvised, "on-its-way": sent && chosen })}>
        {chosen && <Box width={DIE + 7} height={DIE + 8} rx={11} class="picked" />}
        <Cube colour={colour} size={chosen || isAdvised ? DIE - 2 : DIE} />
        {isAdvised && <Advised name={`die-${colour}`} width={DIE - 2} />}
      </g>
    </At>
  );
  return turn.takes.length > 0 || sent ? (
    <Control name={`die-${colour}`} label={label} chosen={chosen} next={!touch.blocked} {...touch}>
      {drawing}
    </Control>
  ) : (
    <Described as={label}>{drawing}</Described>
  );
}

function RolledDie({ scene: { view, legal, events, sent }, turn, light, index }: TrayProps & { index: number }) {
  const { die, pips, played } = view.dice[index];
  const touch = turn.die(die);
  const move = turn.forward.find(({ disc }) => disc === die);
  const isSent = die === WHITE ? sent?.startsWith("back") : sent === `move ${die}`;
  const label = present([
    t("uitbrekers.dieShows", { colour: colourName(die), pips: pips ?? "?" }),
    played && t("uitbrekers.played"),
    move && moveInWords(view, move),
  ]).join(". ");
  const drawing = (
    <g class={classes({ idle: played || (legal.length > 0 && touch.blocked), "on-its-way": isSent })}>
      <Cube colour={die} size={DIE + 2} pips={pips} />
      {turn.advisedDice.includes(die) && <Advised name={`die-${die}`} width={DIE + 2} />}
    </g>
  );
  return (
    <Animated play={events.some(({ type }) => type === "roll") && { frames: TUMBLE, duration: 480, delay: index * 70 }}>
      {legal.length ? (
        <Control
          name={`die-${die}`}
          label={label}
          width={TOUCH + 8}
          next={!touch.blocked}
          attend={(isAttended) => light(isAttended ? die : null)}
          {...touch}
        >
          {drawing}
        </Control>
      ) : (
        <Described as={label}>{drawing}</Described>
      )}
    </Animated>
  );
}

function DiscsToPull({ scene: { view, send }, layout, turn, light }: TrayProps) {
  return (
    <Spaced room={layout.tray.width} most={62}>
      <g aria-hidden="true">
        <Cube colour={WHITE} size={DIE - 6} pips={view.dice.find(({ die }) => die === WHITE)?.pips} />
        {turn.advisedDice.includes(WHITE) && <Advised name={`die-${WHITE}`} width={DIE - 6} />}
      </g>
      {turn.backward.map((move) => (
        <Control
          key={move.disc}
          name={`pull-${move.disc}`}
          label={moveInWords(view, move)}
          press={() => send(move.step)}
          attend={(isAttended) => light(isAttended ? move.disc : null)}
          next
        >
          <Convict colour={move.disc} radius={19} />
          {turn.advisedDisc === move.disc && <Advised name={`pull-${move.disc}`} width={38} isRound />}
        </Control>
      ))}
    </Spaced>
  );
}
