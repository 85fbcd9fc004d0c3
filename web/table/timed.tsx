/** Parts of a board that come or go during an animation. At rest, what comes is there and what goes is gone. */

import type { ComponentChildren, SVGAttributes } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { afterPaint } from "../shared/after-paint.ts";
import { Animated, type Animation, isMotionWanted } from "./motion.tsx";

type Children = { children: ComponentChildren };

// Chromium leaves an animation to the page's thread if its frames are all the same, so these two step at their end.
export const UNSEEN = [{ opacity: 0, easing: "step-end" }, { opacity: 1 }];
const SEEN = [{ opacity: 1, easing: "step-end" }, { opacity: 0 }];
export const FADE_IN = [{ opacity: 0 }, { opacity: 1 }];
export const POP = [
  { opacity: 0, transform: "scale(0.4)" },
  { opacity: 1, transform: "scale(1.3)", offset: 0.5 },
  { opacity: 1, transform: "scale(1)" },
];

export const UNSEEN_AT_REST = { class: "flying", opacity: 0, "aria-hidden": true };

/** It is seen only while its animation runs. The first and the last of its frames must give an opacity. */
export function Passing({ children, ...animation }: Animation & Children) {
  return (
    <Animated play={{ ...animation, fill: "none" }} {...UNSEEN_AT_REST}>
      {children}
    </Animated>
  );
}

export function During({ from = 0, until, children }: { from?: number; until: number } & Children) {
  return (
    <Passing frames={SEEN} delay={from} duration={until - from}>
      {children}
    </Passing>
  );
}

/** With `waits`, it is drawn once the rest is on screen. A whole new scene would keep a touch waiting on a slow phone. */
export function Later({ waits, children }: { waits: boolean } & Children) {
  const [isDue, setDue] = useState(() => !waits || !isMotionWanted());
  useLayoutEffect(() => void (isDue || afterPaint().then(() => setDue(true))), []);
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

type ComingProps = SVGAttributes<SVGGElement> & { at: number | false; frames?: Keyframe[]; duration?: number };

/** It appears at that time, or is there from the start. The first of its `frames` must have the opacity 0. */
export function Coming({ at, frames, duration = 0, ...attributes }: ComingProps) {
  const entrance = (delay: number) => (frames ? { frames, delay, duration } : { frames: UNSEEN, duration: delay });
  return <Animated play={at !== false && entrance(at)} {...attributes} />;
}
