/** The buttons in the tray: a die to take, a die to play, a convict to pull back, and several dice at once. */

import type { ComponentProps } from "preact";
import { classes } from "../../shared/controls.tsx";
import { At, Box, Control, Fitted, Text } from "../../shared/drawing.tsx";
import { last, present } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Animated } from "../../table/motion.tsx";
import { Coming, Passing } from "../../table/timed.tsx";
import { Convict } from "./art/convict.tsx";
import { Cube, Token } from "./art/tokens.tsx";
import { TUMBLE } from "./beats.ts";
import { discOf, WHITE } from "./pieces.ts";
import type { Turn } from "./turn.ts";
import type { Die, Move, UitbrekersScene, UitbrekersView } from "./types.ts";
import { colourName, moveInWords } from "./words.ts";

const DIE = 37;
const TUMBLING = [
  { opacity: 0, transform: "translate(-60px, -50px) rotate(-450deg)", easing: "ease-in" },
  { opacity: 1, transform: "translate(-22px, 2px) rotate(-230deg)", easing: "ease-out", offset: 0.4 },
  { opacity: 1, transform: "translate(-9px, -14px) rotate(-110deg)", easing: "ease-in", offset: 0.7 },
  { opacity: 1, transform: "translate(0, 0) rotate(0deg)" },
];
const SETTLING = [{ opacity: 0 }, { opacity: 1, transform: "scale(1.2)", offset: 0.01 }, { transform: "scale(1)" }];
const PLAYED = [
  { transform: "none" },
  { transform: "translateY(-9px) scale(1.15)", offset: 0.3 },
  { transform: "none" },
];

export interface ButtonProps {
  scene: UitbrekersScene;
  turn: Turn;
  /** While the pointer or the focus is on a move's button, this makes its disc's landing stand out. */
  light?: (disc: string | null) => void;
}

export function DieToTake({ scene: { sent }, turn, colour }: ButtonProps & { colour: Die }) {
  const [touch, chosen] = [turn.die(colour), turn.picked.includes(colour)];
  const isAdvised = turn.advisedDice.includes(colour);
  const label = t("uitbrekers.die", { colour: colourName(colour) });
  const drawing = (
    <At y={chosen ? -5 : 0}>
      <g class={classes({ idle: touch.blocked && !chosen && !isAdvised, "on-its-way": sent && chosen })}>
        {chosen && <Box width={DIE + 7} height={DIE + 9} rx={12} y={-22} class="picked" />}

        <Cube colour={colour} size={chosen || isAdvised ? DIE - 3 : DIE} />

        {isAdvised && <Advised name={`die-${colour}`} width={DIE - 2} />}
      </g>
    </At>
  );
  return (
    <Offered
      is={turn.takes.length > 0 || sent !== null}
      name={`die-${colour}`}
      label={label}
      chosen={chosen}
      next={!touch.blocked}
      {...touch}
    >
      {drawing}
    </Offered>
  );
}

/** A drawing that is a button while it `is` offered. It stays in the page either way, which saves drawing it again. */
function Offered({ is, children, ...control }: ComponentProps<typeof Control> & { is: boolean }) {
  return (
    <>
      <g {...(is ? { "aria-hidden": true } : { role: "img", "aria-label": control.label })}>{children}</g>
      {is && <Control {...control} />}
    </>
  );
}

type RolledProps = ButtonProps & UitbrekersView["dice"][number] & { index: number };

export function RolledDie({
  scene: { view, legal, events, sent },
  turn,
  light,
  die,
  pips,
  played,
  index,
}: RolledProps) {
  const touch = turn.die(die);
  const move = turn.forward.find(({ disc }) => disc === die);
  const isFor = (step?: string | null) => (die === WHITE ? step?.startsWith("back") : step === `move ${die}`);
  const isPlayedNow = events.some((event) => "to" in event && isFor(event.step));
  const lands = events.some(({ type }) => type === "roll") && TUMBLE - 60 + index * 20;
  const label = present([
    t("uitbrekers.dieShows", { colour: colourName(die), pips: pips ?? "?" }),
    played && t("uitbrekers.played"),
    move && moveInWords(view, move),
  ]).join(". ");
  const isOffered = view.dice.length > 0 && legal.length > 0;
  const drawing = (
    <g class={classes({ idle: (played && !isPlayedNow) || (isOffered && touch.blocked), "on-its-way": isFor(sent) })}>
      {lands !== false && (
        <Passing frames={TUMBLING} duration={lands}>
          <Cube colour={die} size={DIE + 2} />
        </Passing>
      )}
      <Coming at={lands} frames={SETTLING} duration={140}>
        <Animated play={isPlayedNow && { frames: PLAYED, duration: 380 }}>
          <Cube colour={die} size={DIE + 2} pips={pips} />
        </Animated>
      </Coming>
      {turn.advisedDice.includes(die) && <Advised name={`die-${die}`} width={DIE + 2} />}
    </g>
  );
  return (
    <Offered
      is={isOffered}
      name={`die-${die}`}
      label={label}
      next={!touch.blocked}
      attend={(is) => light?.(is ? die : null)}
      {...touch}
    >
      {drawing}
    </Offered>
  );
}

export function DiscToPull({ scene: { view, isHandOnly }, turn, light, move }: ButtonProps & { move: Move }) {
  return (
    <Control
      name={`pull-${move.disc}`}
      label={moveInWords(view, move)}
      press={() => turn.play(move)}
      attend={(is) => light?.(is ? move.disc : null)}
      next
    >
      <At y={7}>
        <Convict colour={move.disc} radius={18} mood="startled" />
      </At>
      {!isHandOnly && (
        <At x={13} y={15}>
          <Destination view={view} field={move.to} />
        </At>
      )}
      {turn.advisedDisc === move.disc && <Advised name={`pull-${move.disc}`} width={38} height={42} />}
    </Control>
  );
}

/** A small field with its number, or with whoever stands there. The prison is a barred window. */
function Destination({ view, field }: { view: UitbrekersView; field: number }) {
  const covers = last(view.path.find((stack) => stack.field === field)?.discs ?? []);
  return (
    <>
      <circle class="inked" r={9.5} fill="var(--stone)" stroke-width={1.3} />
      {field === 0 ? (
        <path class="inked" d="M-4.5-8V8M0-9V9M4.5-8V8" stroke-width={1.6} />
      ) : covers ? (
        <Token colour={covers} radius={7.3} />
      ) : (
        <Text size={12} class="dark">
          {field}
        </Text>
      )}
    </>
  );
}

export function WhiteInHand({ scene: { view }, turn }: ButtonProps) {
  return (
    <g aria-hidden="true">
      <Cube colour={WHITE} size={DIE - 4} pips={view.dice.find(({ die }) => die === WHITE)?.pips} />
      {turn.advisedDice.includes(WHITE) && <Advised name={`die-${WHITE}`} width={DIE - 4} />}
    </g>
  );
}

/** Plays all the coloured dice. Where their order matters, each such button shows who goes first. */
export function Shortcut({ scene, turn, steps, width }: ButtonProps & { steps: string[]; width: number }) {
  const [first, ...following] = steps;
  const colours = listed(steps.map((step) => colourName(discOf(step))));
  return (
    <Control
      name={turn.isOrderFree ? "move-all" : `first-${discOf(first)}`}
      label={t(turn.isOrderFree ? "uitbrekers.moveAll.label" : "uitbrekers.first.label", { colours })}
      width={width}
      press={() => scene.send(first, following)}
      next
    >
      <Box width={width} height={40} rx={12} y={-16} class="shade" />
      <Box width={width} height={40} rx={12} class="inked" fill="var(--gold)" />
      {turn.isOrderFree ? (
        <Fitted words={t("uitbrekers.moveAll")} size={17} room={width - 14} class="dark" />
      ) : (
        <>
          <At y={-7}>
            <Token colour={discOf(first)} radius={9.5} />
          </At>
          <Fitted words={t("uitbrekers.first")} size={12} room={width - 8} y={10.5} class="dark" />
        </>
      )}
    </Control>
  );
}
