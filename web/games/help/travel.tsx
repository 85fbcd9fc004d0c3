/** How cards move. A card is drawn where it belongs, and comes there from wherever it was last seen. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { At } from "../../shared/drawing.tsx";
import { paced } from "../../shared/settings.ts";
import { useAnimations } from "../../table/motion.tsx";
import { Passing, UNSEEN } from "../../table/timed.tsx";
import type { Spot } from "./layout.ts";

const SLIDE = 220;
const THROW = 480;
/** When a thrown card touches down. */
export const LANDING = 390;
/** What follows a route is drawn at this width, and scaled to the width of each stop. */
export const FLYING_WIDTH = 60;

interface Slide {
  from: Spot;
  to: Spot;
  since: number;
}

/** Where the cards were in the board's last drawing, by their ids. */
export class Trail {
  #earlier = new Map<string, Slide>();
  #latest = new Map<string, Slide>();

  startDrawing(): void {
    [this.#earlier, this.#latest] = [this.#latest, new Map()];
  }

  /** A card may still be sliding, since the server often answers sooner than a slide ends. */
  lastSeen(id: string): Spot | undefined {
    const slide = this.#earlier.get(id);
    if (!slide) return undefined;
    const left = Math.max(0, 1 - (performance.now() - slide.since) / (paced(SLIDE) || 1)) ** 2;
    const between = (part: "x" | "y" | "width") => slide.to[part] + (slide.from[part] - slide.to[part]) * left;
    return { ...slide.to, x: between("x"), y: between("y"), width: between("width") };
  }

  note(id: string, to: Spot, from = this.lastSeen(id) ?? to): void {
    const slide = this.#earlier.get(id);
    this.#latest.set(id, slide && isSame(slide.to, to) ? slide : { from, to, since: performance.now() });
  }

  /** For a card that has been dragged there. */
  put(id: string, spot: Spot): void {
    this.#latest.set(id, { from: spot, to: spot, since: 0 });
  }
}

export const TrailContext = createContext(new Trail());

export function useTrail(): Trail {
  return useContext(TrailContext);
}

/** How a card comes that is new to its place. */
export interface Arrival {
  from?: Spot;
  delay?: number;
}

interface PlacedProps extends Arrival {
  id: string;
  /** A second id under which its place is noted. */
  also?: string;
  spot: Spot;
  /** While it is dragged, the card under the pointer stands in for it. */
  isLifted?: boolean;
  children: ComponentChildren;
}

export function Placed({ id, also, spot, from, delay = 0, isLifted, children }: PlacedProps) {
  const trail = useTrail();
  const seen = trail.lastSeen(id);
  const wasLifted = useRef(isLifted);
  trail.note(id, spot);
  if (also) trail.note(also, spot, seen);
  // Relative to its place, so that the board may change its size meanwhile.
  const pose = ({ x, y, width, turn = 0 }: Spot) =>
    transform(x - spot.x, y - spot.y, width / spot.width, turn - (spot.turn ?? 0));
  const element = useAnimations(() => {
    const isInHand = isLifted || wasLifted.current;
    wasLifted.current = isLifted;
    if (from && !isInHand) {
      const above = { ...spot, y: spot.y - 16, width: spot.width * 1.16, turn: from.x < spot.x ? 5 : -5 };
      const frames = [
        { transform: pose(from), easing: "ease-out" },
        { transform: pose(above), offset: 0.6, easing: "ease-in" },
        { transform: transform(0, 2, 0.96), offset: LANDING / THROW },
        { transform: transform(0, 0) },
      ];
      return [{ frames, duration: THROW, delay }, delay > 0 && { frames: UNSEEN, duration: delay }];
    }
    if (!seen || isSame(seen, spot)) return [];
    return [{ frames: [{ transform: pose(seen) }, { transform: pose(spot) }], duration: SLIDE, easing: "ease-out" }];
  }, [spot.x, spot.y, isLifted]);
  return (
    <At x={spot.x} y={spot.y}>
      <g ref={element}>
        <g transform={spot.turn ? `rotate(${spot.turn})` : undefined} opacity={isLifted ? 0 : undefined}>
          {children}
        </g>
      </g>
    </At>
  );
}

/** A time in milliseconds, where something is by then, and how much of it shows. */
export type Stop = [time: number, spot: Spot, opacity?: number];

/** Something that follows a route, and is not seen before or after it. */
export function Flying({ route, children }: { route: Stop[]; children: ComponentChildren }) {
  const delay = route[0][0];
  // Relative to its end, since the board grows when a sheet closes, which is when the cards are dealt.
  const [endsAt, end] = route[route.length - 1];
  const duration = endsAt - delay;
  const frames = route.map(([time, { x, y, width, turn }, opacity = 1]) => ({
    transform: transform(x - end.x, y - end.y, width / FLYING_WIDTH, turn),
    opacity,
    offset: (time - delay) / duration,
    easing: "ease-in-out",
  }));
  return (
    <At x={end.x} y={end.y}>
      <Passing frames={frames} duration={duration} delay={delay}>
        {children}
      </Passing>
    </At>
  );
}

export function transform(x: number, y: number, scale = 1, turn = 0): string {
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
}

function isSame(one: Spot, other: Spot): boolean {
  return one.x === other.x && one.y === other.y && one.width === other.width;
}
