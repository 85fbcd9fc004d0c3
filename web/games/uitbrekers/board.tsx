/** The table of De Uitbrekers. It has three scenes: the bet, the race and the scoring. */

import { useMemo, useState } from "preact/hooks";
import { Described } from "../../shared/drawing.tsx";
import { allOfType } from "../../shared/events.ts";
import type { Size } from "../../shared/geometry.ts";
import { last, lastIndexWhere } from "../../shared/lists.ts";
import { Animated, isMotionWanted } from "../../table/motion.tsx";
import { Later, UNSEEN_AT_REST } from "../../table/timed.tsx";
import { Breach, BreakOut, Searchlight } from "./alarm.tsx";
import { SHOW } from "./beats.ts";
import { Betting } from "./betting.tsx";
import { Discs } from "./discs.tsx";
import { Hand } from "./hand.tsx";
import { Island } from "./island.tsx";
import { Landings, Tracks, Trails } from "./landings.tsx";
import { layOut } from "./layout.ts";
import { PlannedLandings, PlannedWays } from "./plan.tsx";
import { Scoring } from "./scoring.tsx";
import { Seats } from "./seats.tsx";
import { throwsIn } from "./throws.ts";
import { Ticket } from "./ticket.tsx";
import { Tray } from "./tray.tsx";
import { Turn } from "./turn.ts";
import type { UitbrekersScene, UitbrekersView } from "./types.ts";
import { islandInWords } from "./words.ts";

interface BoardProps {
  scene: UitbrekersScene;
  size: Size;
}

const FADING = { frames: [{ opacity: 1 }, { opacity: 1, offset: 0.85 }, { opacity: 0 }], duration: SHOW.begins };

export function Board({ scene, size }: BoardProps) {
  // After a jump, as in a replay, only the latest step is acted out.
  const latest = lastIndexWhere(scene.events, (event) => "step" in event && event.type !== "roll");
  const props = { scene: { ...scene, events: scene.events.slice(Math.max(0, latest)) }, size };
  const { view, legal, sent, isHandOnly } = scene;
  const isOver = last(view.history)?.type === "reveal";
  if (!isOver && view.phase === "betting" && (legal.length > 0 || sent !== null)) return <Betting {...props} />;
  const isPlaying = isOver && isMotionWanted() && props.scene.events.some(({ type }) => type === "race_end");
  if (isHandOnly) return isOver ? <Scoring {...props} isPlaying={isPlaying} /> : <Hand {...props} />;
  const racing = isOver ? isPlaying && lastMoveOf(scene) : view;
  // The race stays over the scoring until its last move has been seen.
  return (
    <>
      {isOver && (
        <Later waits={isPlaying}>
          <Scoring {...props} isPlaying={isPlaying} />
        </Later>
      )}
      {racing && (
        <Animated play={isOver && FADING} {...(isOver && UNSEEN_AT_REST)}>
          <Race scene={{ ...props.scene, view: racing }} size={size} />
        </Animated>
      )}
    </>
  );
}

/** Everybody is in a boat, but the others' bets are still secret and no score has changed. */
function lastMoveOf({ view: { history, boats }, before }: UitbrekersScene): UitbrekersView | null {
  if (!before) return null;
  const reveals = allOfType(history, "reveal").slice(-before.bets.length);
  const standing_points = before.standing_points.map((known, seat) =>
    known === null ? null : (reveals.find((reveal) => reveal.seat === seat)?.points ?? known),
  );
  return { ...before, history, boats, standing: boats, standing_points, prison: [], path: [], dice: [], moves: [] };
}

function Race({ scene, size }: BoardProps) {
  const { view } = scene;
  const { path_length, boat_values } = view.options;
  const layout = useMemo(() => layOut(size, path_length), [size]);
  const throws = useMemo(() => throwsIn(view), [view]);
  const parts = { scene, layout, throws, turn: new Turn(scene) };
  const followsTheBet = scene.before?.phase === "betting";
  const ticket = useMemo(
    () => <Ticket scene={scene} layout={layout} />,
    [layout, view, scene.advised, scene.names.join()],
  );
  /** The disc on whose button the pointer or the focus is. */
  const [attended, attend] = useState<{ disc: string; view: unknown } | null>(null);
  const lit = attended?.view === view ? attended.disc : null;
  return (
    <>
      <Described as={islandInWords(view)}>
        <Island layout={layout} boatValues={boat_values} isGradual={followsTheBet}>
          <Tracks {...parts} />
          <Trails {...parts} lit={lit} />
          <PlannedWays {...parts} />
        </Island>
        <Breach {...parts} />
        <Searchlight {...parts} />
      </Described>
      <Seats scene={scene} size={size} throws={throws} />
      <Landings {...parts} lit={lit} />
      <Later waits={followsTheBet}>
        <Discs {...parts} />
        <PlannedLandings {...parts} />
        {ticket}
        <Tray
          {...parts}
          area={layout.tray}
          isFullWidth={size.tall}
          light={(disc) => attend(disc ? { disc, view } : null)}
        />
      </Later>
      <BreakOut {...parts} />
    </>
  );
}
