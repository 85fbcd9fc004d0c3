/** Parts of the board that come or go during an animation. At rest, what comes is there and what goes is gone. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Animated, type Animation, isMotionWanted, useAnimations } from "../../table/motion.tsx";

type Children = { children: ComponentChildren };

export const SEEN = { visibility: "visible" };
export const FADE_IN = [{ opacity: 0 }, { opacity: 1 }];
export const POP = [
  { opacity: 0, transform: "scale(0.4)" },
  { opacity: 1, transform: "scale(1.3)", offset: 0.5 },
  { opacity: 1, transform: "scale(1)" },
];

// What is hidden costs nothing, whereas the browser paints and composites what is merely transparent.
export const UNSEEN_AT_REST = { visibility: "hidden", "aria-hidden": true };

/** It is seen only while its animation runs. */
export function Passing({ children, frames, ...timing }: Animation & Children) {
  const play = () => [{ ...timing, frames: frames.map((frame) => ({ ...frame, ...SEEN })), fill: "none" as const }];
  return (
    <g ref={useAnimations(play)} class="flying" {...UNSEEN_AT_REST}>
      {children}
    </g>
  );
}

export function During({ from = 0, until, children }: { from?: number; until: number } & Children) {
  return (
    <Passing frames={[SEEN, SEEN]} delay={from} duration={until - from}>
      {children}
    </Passing>
  );
}

/** It is drawn so many frames later, unless nothing moves. Much that is drawn at once would stall a slow phone. */
export function Later({ frames, children }: { frames: number | false } & Children) {
  const [isDue, setDue] = useState(() => !frames || !isMotionWanted());
  useLayoutEffect(() => {
    if (isDue) return;
    let [left, request] = [Number(frames), 0];
    const count = () => {
      if (left-- > 0) request = requestAnimationFrame(count);
      else setDue(true);
    };
    count();
    return () => cancelAnimationFrame(request);
  }, []);
  return isDue ? children : null;
}

interface ChangingProps<Value> {
  at: number | false;
  from: Value;
  to: Value;
  draw: (value: Value) => ComponentChildren;
}

/** Draws the former value until that time, and the new one from then on. */
export function Changing<Value>({ at, from, to, draw }: ChangingProps<Value>) {
  if (from === to || at === false || !isMotionWanted()) return draw(to);
  return (
    <>
      <Coming at={at}>{draw(to)}</Coming>
      <During until={at}>{draw(from)}</During>
    </>
  );
}

type ComingProps = Children & { at: number | false; frames?: Keyframe[]; duration?: number };

/** It appears at that time, or is there from the start. */
export function Coming({ at, frames: [first, ...rest] = [{}, SEEN], duration = 1, children }: ComingProps) {
  const frames = [{ ...first, visibility: "hidden" }, ...rest];
  return <Animated play={at !== false && { frames, delay: at, duration }}>{children}</Animated>;
}
