/** Pieces that every board is drawn from. */

import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type SVGAttributes } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { type Point, TOUCH } from "./geometry.ts";
import { shortNames } from "./short-names.ts";

type Children = { children?: ComponentChildren };

export function At({ x = 0, y = 0, children }: Partial<Point> & Children) {
  return <g transform={x || y ? `translate(${x} ${y})` : undefined}>{children}</g>;
}

export function Scaled({ by, children }: { by: number } & Children) {
  return <g transform={`scale(${by})`}>{children}</g>;
}

type BoxProps = Omit<SVGAttributes<SVGRectElement>, "width" | "height"> & { width: number; height: number };

/** A rectangle around the origin. */
export function Box({ width, height, ...attributes }: BoxProps) {
  return <rect x={-width / 2} y={-height / 2} width={width} height={height} {...attributes} />;
}

type TextProps = SVGAttributes<SVGTextElement> & { size: number };

/** Text around a point. */
export function Text({ size, ...attributes }: TextProps) {
  return <text font-size={size} dy="0.35em" text-anchor="middle" {...attributes} />;
}

const RULER_SIZE = 100;
const ruler = document.createElement("canvas").getContext("2d");
/** Measuring makes the browser work out the page's styles, which a drawing must not wait for each time. */
const widths = new Map<string, number>();

/** Whatever has measured words draws again once the typeface has arrived. */
export const fontsLoaded = signal(0);
document.fonts.addEventListener("loadingdone", () => fontsLoaded.value++);

/** In bold, which is the widest that the page writes. */
export function widthOf(words: string, size: number): number {
  if (!ruler) return words.length * size * 0.6;
  const key = `${fontsLoaded.value} ${words}`;
  let width = widths.get(key);
  if (width === undefined) {
    ruler.font = `700 ${RULER_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
    width = ruler.measureText(words).width;
    widths.set(key, width);
  }
  return (width * size) / RULER_SIZE;
}

type FittedProps = TextProps & { room: number };

/** Text that shrinks to keep within `room`. */
export function Fitted({ words, size, room, ...attributes }: FittedProps & { words: string }) {
  return (
    <Text size={Math.min(size, (size * room) / widthOf(words, size))} {...attributes}>
      {words}
    </Text>
  );
}

const SMALLEST_NAME = 10.5;
const SMALLEST_NAME_IN_PIXELS = 8.2;

/** How many pixels a unit of the drawing takes. A board that shares a small screen is drawn smaller as a whole. */
export const BoardScale = createContext(1);

/** A seat's name, which shrinks a little and then loses letters. */
export function FittedName({ names, seat, ...props }: FittedProps & { names: string[]; seat: number }) {
  const { room } = props;
  const smallest = Math.max(SMALLEST_NAME, SMALLEST_NAME_IN_PIXELS / useContext(BoardScale));
  const shorts = useMemo(
    () => shortNames(names, (text) => widthOf(text, smallest) <= room),
    [names.join(), room, smallest, fontsLoaded.value],
  );
  return <Fitted words={shorts[seat]} {...props} size={Math.max(props.size, smallest)} />;
}

/** Gives a drawing the words that a screen reader says for it. */
export function Described({ as, ...attributes }: SVGAttributes<SVGGElement> & { as: string }) {
  return <g role="img" aria-label={as} {...attributes} />;
}

/** What a touch does. One that is `blocked` still answers, with the reason. */
export interface Touch {
  press: () => void;
  blocked?: boolean;
}

interface ControlProps extends Touch, Children {
  /** Its `data-key`. */
  name: string;
  label: string;
  width?: number;
  height?: number;
  chosen?: boolean;
  /** Marks where a choice goes on, which is where the keyboard's focus moves. */
  next?: boolean;
  /** Hears whether the mouse or the keyboard's focus is on it. */
  attend?: (isAttended: boolean) => void;
}

/** Lays a button over a drawing. */
export function Control({ name, label, press, blocked, chosen, next, attend, children, ...size }: ControlProps) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) press();
  };
  return (
    <g>
      <g aria-hidden="true">{children}</g>
      <Box
        width={Math.max(size.width ?? 0, TOUCH)}
        height={Math.max(size.height ?? 0, TOUCH)}
        rx={8}
        class="control"
        role="button"
        tabindex={0}
        data-key={name}
        data-next={next ? "" : undefined}
        aria-label={label}
        aria-disabled={blocked || undefined}
        aria-pressed={chosen}
        onClick={press}
        onKeyDown={onKeyDown}
        onPointerEnter={({ pointerType }) => pointerType !== "touch" && attend?.(true)}
        onPointerLeave={() => attend?.(false)}
        onFocus={() => document.body.classList.contains("pointing") || attend?.(true)}
        onBlur={() => attend?.(false)}
      />
    </g>
  );
}

/** A picture for the rules or the front page. */
export function Illustration({ width, height, children }: { width: number; height: number } & Children) {
  return (
    <svg class="picture" viewBox={`0 0 ${width} ${height}`} width={width} height={height} aria-hidden="true">
      {children}
    </svg>
  );
}
