/** Follows a card that is dragged by a finger, a mouse or a pen, and reports where it is let go. */

import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../shared/geometry.ts";

/** In pixels. A pointer that moves less than `SLOP` has not begun to drag, and one that ends within `TAP` has only tapped. */
const SLOP = 8;
const TAP = 18;
/** A card that is carried this far upwards is meant to be played. A flick needs less. */
const RISE = 50;
/** A flick covers this many pixels in its last milliseconds. */
const FLICK = { pixels: 40, milliseconds: 80 };
/** A browser may report a click this long after the pointer was lifted. */
const CLICK_DELAY = 400;

/** These cards rise from under the finger, so that the player sees which one it is on. */
const AIMED_AT = "[data-next][data-key^=value-], [data-next][data-key^=row-]";

/** For the sentence and the buttons, which are drawn outside the board. */
export const isDragging = signal(false);

export interface Grip {
  /** The id of the card's place on the board. */
  id: string;
  card: string;
  /** Its place in the hand. A handed card has none. */
  slot?: number;
  width: number;
  /** What a tap on it does. */
  press(): void;
}

export interface Release {
  /** Whether it was carried or flicked towards the table. */
  isUp: boolean;
  /** What it was put down on. A flick aims at nothing. */
  on: Element | null;
}

export interface DragListener {
  lift(grip: Grip): void;
  /** `release` is missing where the drag was cancelled. */
  drop(grip: Grip, at: Point, release?: Release): void;
}

export type Drag = ReturnType<typeof useDrag>;

/** A change of `occasion` cancels the drag. `carried` is moved without drawing the board again. */
export function useDrag(carried: RefObject<SVGGElement | null>, listener: DragListener, occasion: string) {
  const [lifted, setLifted] = useState<Grip | null>(null);
  const state = useRef({ listener, cancel: null as (() => void) | null, endedAt: -Infinity }).current;
  state.listener = listener;
  useLayoutEffect(() => () => state.cancel?.(), [occasion]);

  // Safari ignores `touch-action` within an SVG, and scrolls unless a listener from before the touch forbids it.
  useLayoutEffect(() => {
    const board = carried.current?.ownerSVGElement;
    const holdStill = (event: TouchEvent) => state.cancel && event.cancelable && event.preventDefault();
    board?.addEventListener("touchmove", holdStill, { passive: false });
    return () => board?.removeEventListener("touchmove", holdStill);
  }, []);

  function follow(grip: Grip, down: PointerEvent): void {
    const listening = new AbortController();
    const way = [down];
    let [isLifted, aim] = [false, null as Element | null];
    const onBoard = ({ clientX, clientY }: PointerEvent) =>
      new DOMPoint(clientX, clientY).matrixTransform(carried.current?.ownerSVGElement?.getScreenCTM()?.inverse());
    const aimAt = (event?: PointerEvent) => {
      const next = event ? document.elementFromPoint(event.clientX, event.clientY) : null;
      if (next !== aim) aim?.parentElement?.removeAttribute("data-aimed");
      if (next?.matches(AIMED_AT)) next.parentElement?.setAttribute("data-aimed", "");
      aim = next;
    };

    const move = (event: PointerEvent) => {
      if (event.pointerId !== down.pointerId || (!isLifted && distance(down, event) < SLOP)) return;
      way.push(event);
      const { x, y } = onBoard(event);
      aimAt(event);
      carried.current?.setAttribute("transform", `translate(${x} ${y})`);
      if (isLifted) return;
      isLifted = true;
      setLifted(grip);
      isDragging.value = true;
      state.listener.lift(grip);
    };
    const end = (up?: PointerEvent) => {
      listening.abort();
      state.cancel = null;
      if (!isLifted) return;
      state.endedAt = up?.timeStamp ?? performance.now();
      aimAt();
      setLifted(null);
      isDragging.value = false;
      if (up && way.every((event) => distance(down, event) < TAP)) grip.press();
      else state.listener.drop(grip, onBoard(up ?? way[way.length - 1]), up && releaseOf(way, up));
    };

    const { signal } = listening;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", (event) => event.pointerId === down.pointerId && end(event), { signal });
    addEventListener("pointercancel", (event) => event.pointerId === down.pointerId && end(), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
    addEventListener("blur", () => end(), { signal });
    state.cancel = end;
  }

  /** The attributes for a group that can be dragged. */
  const handle = (grip: Grip) => ({
    class: "draggable",
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      state.cancel?.();
      state.endedAt = -Infinity;
      follow(grip, event);
    },
    onClickCapture(event: MouseEvent) {
      if (lifted || event.timeStamp - state.endedAt < CLICK_DELAY) event.stopPropagation();
    },
  });
  return { lifted, handle };
}

function releaseOf(way: PointerEvent[], up: PointerEvent): Release {
  const recent = way.find(({ timeStamp }) => up.timeStamp - timeStamp <= FLICK.milliseconds) ?? up;
  const isFlick = recent.clientY - up.clientY >= FLICK.pixels;
  return {
    isUp: isFlick || way[0].clientY - up.clientY >= RISE,
    on: isFlick ? null : document.elementFromPoint(up.clientX, up.clientY),
  };
}

function distance(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
