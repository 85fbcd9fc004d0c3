import type { Look } from "./looks.ts";

export type Mood = "calm" | "glad" | "worried" | "sad" | "surprised";

export interface PortraitProps {
  look: Look;
  /** Its diameter. */
  size: number;
  mood?: Mood;
}

/** A round picture around the origin of an SVG, on the seat's colour. */
export function Portrait({ look, size }: PortraitProps) {
  return <circle r={size / 2} fill={look.colour} stroke="var(--night)" stroke-width={2} />;
}

/** The same among words. The name stands beside it, so a screen reader skips it. */
export function InlinePortrait({ size, ...props }: PortraitProps) {
  return (
    <svg class="portrait" viewBox="-52 -52 104 104" width={size} height={size} aria-hidden="true">
      <Portrait {...props} size={100} />
    </svg>
  );
}
