/** The table of De Uitbrekers. It has three scenes: the bet, the race and the scoring. */

import { useMemo, useState } from "preact/hooks";
import { Described } from "../../shared/drawing.tsx";
import type { Size } from "../../shared/geometry.ts";
import { last, lastIndexWhere } from "../../shared/lists.ts";
import { isMotionWanted } from "../../table/motion.tsx";
import { Breach, BreakOut, Searchlight } from "./alarm.tsx";
import { SHOW } from "./beats.ts";
import { Betting } from "./betting.tsx";
import { Discs } from "./discs.tsx";
import { Hand } from "./hand.tsx";
import { Island } from "./island.tsx";
import { Landings, Tracks } from "./landings.tsx";
import { layOut } from "./layout.ts";
import { Scoring } from "./scoring.tsx";
import { Seats } from "./seats.tsx";
import { throwsIn } from "./throws.ts";
import { Ticket } from "./ticket.tsx";
import { Passing } from "./timed.tsx";
import { Tray } from "./tray.tsx";
import { Turn } from "./turn.ts";
import type { UitbrekersScene } from "./types.ts";
import { islandInWords } from "./words.ts";

interface BoardProps {
  scene: UitbrekersScene;
  size: Size;
}

const FADING = [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }];

export function Board({ scene, size }: BoardProps) {
  // After a jump, as in a replay, only the latest step is acted out.
  const latest = lastIndexWhere(scene.events, (event) => "step" in event && event.type !== "roll");
  const props = { scene: { ...scene, events: scene.events.slice(Math.max(0, latest)) }, size };
  const { view, legal, sent, isHandOnly } = scene;
  if (last(view.history)?.type === "reveal") return <Ending {...props} />;
  if (view.phase === "betting" && (legal.length > 0 || sent !== null)) return <Betting {...props} />;
  return isHandOnly ? <Hand {...props} /> : <Race {...props} />;
}

/** The race stays over the scoring until its last move has been seen, and knows nothing of the result. */
function Ending({ scene, size }: BoardProps) {
  const { view, before, events, isHandOnly } = scene;
  const isPlaying = isMotionWanted() && events.some(({ type }) => type === "race_end");
  const lastMove = before && {
    ...before,
    history: view.history,
    boats: view.boats,
    prison: [],
    path: [],
    dice: [],
    moves: [],
  };
  return (
    <>
      <Scoring scene={scene} size={size} isPlaying={isPlaying} />
      {isPlaying && lastMove && !isHandOnly && (
        <Passing frames={FADING} duration={SHOW.begins}>
          <Race scene={{ ...scene, view: lastMove }} size={size} />
        </Passing>
      )}
    </>
  );
}

function Race({ scene, size }: BoardProps) {
  const { view } = scene;
  const { path_length, boat_values } = view.options;
  const layout = useMemo(() => layOut(size, path_length), [size]);
  const throws = useMemo(() => throwsIn(view), [view]);
  const parts = { scene, layout, throws, turn: new Turn(scene) };
  // It changes with few of the steps, and wording it takes a while.
  const ticket = useMemo(
    () => <Ticket scene={scene} layout={layout} />,
    [
      layout,
      scene.advised,
      JSON.stringify([view.standing, view.boats, view.bets, view.seat ?? view.player, scene.names]),
    ],
  );
  /** The disc on whose button the pointer or the focus is. */
  const [attended, attend] = useState<{ disc: string | null; view: unknown } | null>(null);
  return (
    <>
      <Described as={islandInWords(view)}>
        <Island layout={layout} boatValues={boat_values}>
          <Tracks {...parts} />
        </Island>
        <Breach {...parts} />
        <Searchlight {...parts} />
      </Described>
      <Seats scene={scene} size={size} throws={throws} />
      <Landings {...parts} lit={attended?.view === view ? attended.disc : null} />
      <Discs {...parts} />
      {ticket}
      <Tray {...parts} area={layout.tray} isFullWidth={size.tall} light={(disc) => attend({ disc, view })} />
      <BreakOut {...parts} />
    </>
  );
}
