/** The tray: the dice to take, the dice rolled, or the convicts that the white die can pull back. */

import type { ComponentChildren } from "preact";
import type { Look } from "../../shared/cast/looks.ts";
import { Portrait } from "../../shared/cast/portrait.tsx";
import { At, Fitted, FittedName, Scaled } from "../../shared/drawing.tsx";
import { spread } from "../../shared/geometry.ts";
import { last, present } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { useLooks } from "../../table/faces.tsx";
import { memo } from "../../table/memo.tsx";
import type { Area } from "./art/shapes.ts";
import { type ButtonProps, DieToTake, DiscToPull, RolledDie, Shortcut, WhiteInHand } from "./dice.tsx";
import { DICE, WHITE } from "./pieces.ts";
import type { Throw } from "./throws.ts";
import type { UitbrekersView } from "./types.ts";
import { landingInBrief, placeInBrief } from "./words.ts";

/** The room for four dice, and for what stands beside them. */
const [THROW, ASIDE] = [192, 156];

type TrayProps = ButtonProps & { area: Area; isFullWidth: boolean; throws: Throw[] };

/** On a board it is one row. By itself on a phone it is two, and says where each convict is or would land. */
export function Tray(props: TrayProps) {
  const { left, top, width, height } = props.area;
  const { isHandOnly } = props.scene;
  const scale = isHandOnly ? Math.min(width / 228, height / 150) : Math.min(width / 352, height / 53);
  return (
    <g role="group" aria-label={t("uitbrekers.dice")} class="keep-clear">
      <rect
        class="tray"
        x={left - 14}
        y={top}
        width={width + (props.isFullWidth ? 28 : 14)}
        height={height + 14}
        rx={12}
      />
      <path
        class="grain"
        d={`M${left} ${top + height / 3}h${width - 1}M${left} ${top + (height * 2) / 3}h${width - 1}`}
      />
      <At x={left + width / 2} y={top + height / 2 + 1}>
        <Scaled by={scale}>
          <Contents {...props} room={width / scale} />
        </Scaled>
      </At>
    </g>
  );
}

function Contents({ throws, room, ...props }: TrayProps & { room: number }) {
  const { scene, turn } = props;
  const { view, isHandOnly } = scene;
  const looks = useLooks();
  const grid = { room, isLarge: isHandOnly };
  const latest = last(throws);
  const isTaking = turn.takes.length > 0 || (scene.sent ?? scene.advised)?.startsWith("take");
  if (isTaking || (!latest && view.phase === "taking")) {
    const items = DICE.map((die) => ({
      button: <DieToTake colour={die} {...props} />,
      caption: die === WHITE ? [] : placeInBrief(view, die),
    }));
    return <Grid key="taking" items={items} {...grid} />;
  }
  if (turn.pulling) {
    const items = turn.backward.map((move) => ({
      button: <DiscToPull key={move.disc} move={move} {...props} />,
      caption: landingInBrief(view, move),
    }));
    return <Grid key="pulling" items={[{ button: <WhiteInHand {...props} />, caption: [] }, ...items]} {...grid} />;
  }
  if (!latest) return <Caption view={view} room={room - 16} />;
  // A turn's last move already belongs to the next player's view, which has no dice.
  const items = (view.dice.length ? view.dice : latest.dice).map((die, index) => {
    const move = turn.forward.find(({ disc }) => disc === die.die);
    return {
      button: <RolledDie key={die.die} index={index} {...die} {...props} />,
      caption: move ? landingInBrief(view, move) : [],
    };
  });
  const pitch = ASIDE / turn.shortcuts.length;
  // The shortcuts come first, so that the keyboard's focus starts there.
  return (
    <>
      <At {...(isHandOnly ? { y: 42 } : { x: THROW / 2 })}>
        {turn.shortcuts.map((steps, index, all) => (
          <At key={steps[0]} x={spread(index, all.length, pitch, 0)}>
            <Shortcut steps={steps} width={Math.min(136, pitch - 5)} {...props} />
          </At>
        ))}
        {!turn.shortcuts.length && (
          <Thrower seat={latest.seat} names={scene.names} look={looks[latest.seat]} race={raceInWords(view)} />
        )}
      </At>
      <At {...(isHandOnly ? { y: -30 } : { x: -ASIDE / 2 })}>
        <Grid items={items} room={isHandOnly ? room : THROW} isLarge={isHandOnly} />
      </At>
    </>
  );
}

interface GridProps {
  items: { button: ComponentChildren; caption: string[] }[];
  room: number;
  isLarge: boolean;
}

function Grid({ items, room, isLarge }: GridProps) {
  const columns = Math.min(items.length, isLarge ? 4 : 8);
  const [pitch, rows] = [Math.min(56, room / columns), Math.ceil(items.length / columns)];
  return items.map(({ button, caption }, index) => (
    <At
      key={index}
      x={spread(index % columns, columns, pitch, 0)}
      y={spread(Math.floor(index / columns), rows, 70, isLarge ? -9 : 0)}
    >
      {button}
      <g aria-hidden="true">
        {isLarge &&
          caption.map((words, line) => (
            <Fitted key={line} words={words} size={9} room={pitch - 2} y={29 + line * 9} class="light" />
          ))}
      </g>
    </At>
  ));
}

/** Whose dice these are. */
const Thrower = memo(
  ({ seat, names, look, race }: { seat: number; names: string[]; look: Look; race: string | false }) => {
    return (
      <g aria-hidden="true">
        <At x={-46}>
          <Portrait look={look} size={38} />
        </At>
        <FittedName
          names={names}
          seat={seat}
          size={15}
          room={96}
          x={-21}
          text-anchor="start"
          y={race ? -8 : 0}
          class="light"
        />
        {race && <Fitted words={race} size={11.5} room={96} x={-21} text-anchor="start" y={10} class="light" />}
      </g>
    );
  },
);

function raceInWords({ race, options: { races } }: UitbrekersView) {
  return races > 1 && t("uitbrekers.raceOf", { number: race, races });
}

export function Caption({ view, room }: { view: UitbrekersView; room: number }) {
  const lines = present([raceInWords(view), view.phase === "betting" && t("uitbrekers.bet.secret")]);
  return lines.map((words, line) => (
    <Fitted
      key={line}
      words={words}
      size={lines.length > 1 ? 13 : 15}
      room={room}
      y={spread(line, lines.length, 16, 0)}
      class="light"
    />
  ));
}
