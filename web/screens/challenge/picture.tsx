/** A board that is only looked at, with a move marked on it. Its caption says the same in words. */

import { useRef } from "preact/hooks";
import type { Look } from "../../shared/cast/looks.ts";
import { classes } from "../../shared/controls.tsx";
import { covered } from "../../shared/dialog.tsx";
import { BoardScale } from "../../shared/drawing.tsx";
import type { View } from "../../shared/wire.ts";
import { useBoardSize } from "../../table/board-size.ts";
import { Looks } from "../../table/faces.tsx";
import type { GamePage, Scene } from "../../table/game.ts";
import { Moving } from "../../table/motion.tsx";
import type { Moment } from "./moments.ts";

interface Props {
  game: GamePage;
  moment: Moment;
  names: string[];
  looks: Look[];
  /** On a phone, only one of the two boards has room. */
  isChosen: boolean;
}

const nothing = () => {};

export function Picture({ game, moment: { view, move, mark }, names, looks, isChosen }: Props) {
  const board = useRef<HTMLDivElement>(null);
  const size = useBoardSize(board);
  // The person's own step is drawn as it was just before they confirmed it. A secret one needs no further mark.
  const picked = move?.seat === view.seat && move.steps.length === 1 ? move.steps[0] : null;
  const shown = move?.is_at_once ? undefined : mark;
  const scene: Scene<View, object> = {
    view,
    before: null,
    events: [],
    names,
    legal: picked ? [picked] : [],
    draft: picked ? game.coaching.draftOf(picked, view) : {},
    sent: null,
    advised: shown?.step ?? null,
    advice: shown ?? null,
    isPicture: true,
    isHandOnly: false,
    revise: nothing,
    send: nothing,
    explain: nothing,
  };
  return (
    <div class={classes("compared-board", game.name, { chosen: isChosen })} {...covered(true)}>
      <div ref={board} class="board">
        {size && (
          <svg viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
            <Looks value={looks}>
              <Moving size={size} moment={view.history.length}>
                <BoardScale value={size.scale}>
                  <game.Board scene={scene} size={size} />
                </BoardScale>
              </Moving>
            </Looks>
          </svg>
        )}
      </div>
    </div>
  );
}
