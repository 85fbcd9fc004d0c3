/** Parts of the board that come or go during an animation. At rest, what comes is there and what goes is gone. */

import type { ComponentChildren } from "preact";
import { Animated, type Animation, useAnimations } from "../../table/motion.tsx";

type Children = { children: ComponentChildren };

export const FADE_IN = [{ opacity: 0 }, { opacity: 1 }];
export const POP = [
  { opacity: 0, transform: "scale(0.4)" },
  { opacity: 1, transform: "scale(1.3)", offset: 0.5 },
  { opacity: 1, transform: "scale(1)" },
];

/** It is seen only while its animation runs. */
export function Passing({ children, ...animation }: Animation & Children) {
  return (
    <g ref={useAnimations(() => [{ ...animation, fill: "none" }])} class="flying" opacity={0} aria-hidden="true">
      {children}
    </g>
  );
}

export function During({ from = 0, until, children }: { from?: number; until: number } & Children) {
  return (
    <Passing frames={[{ opacity: 1 }, { opacity: 1 }]} delay={from} duration={until - from}>
      {children}
    </Passing>
  );
}

type ComingProps = Children & { at: number | false; frames?: Keyframe[]; duration?: number };

/** It appears at that time, or is there from the start. The first of the frames must hide it. */
export function Coming({ at, frames = FADE_IN, duration = 1, children }: ComingProps) {
  return <Animated play={at !== false && { frames, delay: at, duration }}>{children}</Animated>;
}
