/** Motion on a board. A piece is always drawn where it belongs, and glides in from where its id was last drawn. */

import { type ComponentChildren, createContext, type RefObject, type SVGAttributes } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { At } from "../shared/drawing.tsx";
import type { Point, Size } from "../shared/geometry.ts";
import { paced } from "../shared/settings.ts";

const GLIDE = 380;

interface Motion {
  size: Size;
  /** Changes with each moment of the game. */
  moment: number;
  isStill: boolean;
  before: Map<string, Point>;
  now: Map<string, Point>;
}

const MotionContext = createContext<Motion | null>(null);
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function isMotionWanted(): boolean {
  return !reduced.matches && paced(1) > 0;
}

export function Moving({ size, moment, children }: { size: Size; moment: number; children: ComponentChildren }) {
  const motion = useRef<Motion | null>(null);
  const earlier = motion.current;
  const isStill = earlier?.size !== size || !isMotionWanted();
  motion.current = { size, moment, isStill, before: earlier?.now ?? new Map(), now: new Map() };
  // What a board adds by itself, after this drawing, may move again.
  useLayoutEffect(() => {
    if (motion.current) motion.current.isStill = !isMotionWanted();
  });
  return <MotionContext value={motion.current}>{children}</MotionContext>;
}

export interface Animation {
  frames: Keyframe[];
  duration: number;
  delay?: number;
  fill?: FillMode;
  easing?: string;
  iterations?: number;
}

/**
 * Plays what `plan` gives, at each new moment and whenever `cue` changes.
 * A browser runs an animation without the page's thread only if it changes nothing but `transform` and `opacity`,
 * and if no other animation of the element changes the same. So a new plan ends the one before.
 */
export function useAnimations(plan: () => (Animation | false)[], cue: unknown[] = []): RefObject<SVGGElement | null> {
  const motion = useContext(MotionContext);
  const element = useRef<SVGGElement>(null);
  const running = useRef<(globalThis.Animation | undefined)[]>([]);
  const stop = () => {
    for (const animation of running.current) animation?.cancel();
  };
  // An animation outlives its element, and would keep the page's thread busy to its end.
  useLayoutEffect(() => stop, []);
  useLayoutEffect(() => {
    if (!motion || motion.isStill) return;
    const planned = plan().filter((each) => each !== false);
    if (!planned.length) return;
    stop();
    running.current = planned.map(({ frames, duration, delay = 0, fill = "backwards", ...timing }) =>
      element.current?.animate(frames, { duration: paced(duration), delay: paced(delay), fill, ...timing }),
    );
  }, [motion?.moment, ...cue]);
  return element;
}

export interface Route {
  via?: Point[];
  delay?: number;
  duration?: number;
}

interface PieceProps extends Route {
  id: string;
  at: Point;
  children: ComponentChildren;
}

export function Piece({ id, at, via = [], delay = 0, duration = GLIDE, children }: PieceProps) {
  const motion = useContext(MotionContext);
  const start = motion?.before.get(id);
  motion?.now.set(id, at);
  const element = useAnimations(() => {
    if (!start || (start.x === at.x && start.y === at.y)) return [];
    // Relative to its place, so that the board may change its size meanwhile.
    const frames = [start, ...via, at].map(({ x, y }) => frameAt({ x: x - at.x, y: y - at.y }));
    return [{ frames, duration, delay }];
  }, [at.x, at.y]);
  return (
    <g ref={element}>
      <At {...at}>{children}</At>
    </g>
  );
}

type AnimatedProps = SVGAttributes<SVGGElement> & { play: Animation | false };

/** A group that plays an animation at each moment for which it is given one. */
export function Animated({ play, ...attributes }: AnimatedProps) {
  return <g ref={useAnimations(() => [play])} {...attributes} />;
}

function frameAt({ x, y }: Point): Keyframe {
  return { transform: `translate(${x}px, ${y}px)`, easing: "ease-in-out" };
}

/** Every animation ends in the picture that is to stay, so a show can be cut short at any point. */
export function finishAnimations(board: Element | null): void {
  for (const animation of showOn(board)) animation.finish();
}

/**
 * While pieces move, a browser takes longer to answer a tap. So they come to rest while the finger is still down,
 * one frame after it has landed. That is left out if the touched piece itself would jump away.
 */
export function settleUnder(touched: EventTarget | null, board: Element | null): void {
  const show = showOn(board);
  const carries = ({ effect }: globalThis.Animation) => (effect as KeyframeEffect).target?.contains(touched as Node);
  if (!show.length || show.some(carries)) return;
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      for (const animation of show) if (animation.playState === "running") animation.finish();
    }),
  );
}

/** Without the pulse of a step that is on its way, which has no end. */
function showOn(board: Element | null): globalThis.Animation[] {
  const all = board?.getAnimations({ subtree: true }) ?? [];
  return all.filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
}
