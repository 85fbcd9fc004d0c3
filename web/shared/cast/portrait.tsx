import "./cast.css";
import { useMemo } from "preact/hooks";
import { oval } from "../geometry.ts";
import { t } from "../texts.ts";
import { expression, type Mood } from "./art/expressions.ts";
import { type Drawing, type Layer, line, NIGHT, PAPER, shape, wheel } from "./art/shapes.ts";
import { drawingOf, type Look } from "./looks.ts";

export type { Mood };

export interface PortraitProps {
  look: Look;
  /** Its diameter. */
  size: number;
  mood?: Mood;
}

/** People sit in a circle and bots in a cog, which tells them apart even where the badge is too small to read. */
const CIRCLE = oval(0, 0, 50);
const COG = wheel(14, [
  [0.22, 46],
  [0.32, 51.5],
  [0.68, 51.5],
  [0.78, 46],
]);
/** The letters are strokes, so that they stay bold at any size. */
const BADGE = [
  shape(PAPER, "M-17,33h34q6,0 6,6v6q0,6 -6,6h-34q-6,0 -6,-6v-6q0,-6 6,-6z"),
  line(`M-16.5,42h3.5c4.5,0 4.5,-5 0,-5h-3.5v10h4c4.5,0 4.5,-5 0,-5${oval(0, 42, 4.3, 5)}M8.5,37h9m-4.5,0v10`, 2.9),
];
const SMALLEST_IN_DETAIL = 32;

/** A round picture around the origin of an SVG, on the seat's colour. */
export function Portrait({ look: { portrait, colour, isBot }, size, mood = "calm" }: PortraitProps) {
  // A board is drawn again at every touch, and Preact skips what it has drawn before.
  return useMemo(() => {
    const drawing: Drawing = drawingOf(portrait);
    const hasBadge = isBot && size >= SMALLEST_IN_DETAIL;
    // At the smallest sizes, rivets and seams would only muddy the colours.
    const isWorthDrawing = (layer: Layer) => size >= SMALLEST_IN_DETAIL || (layer["stroke-width"] ?? 2) >= 2;
    return (
      <g
        transform={`scale(${size / 100})`}
        stroke={NIGHT}
        stroke-width={size < 64 ? 3 : 2.6}
        stroke-linejoin="round"
        stroke-linecap="round"
      >
        {paths([shape(colour, isBot ? COG : CIRCLE)])}
        <g transform={hasBadge ? "scale(0.92)" : undefined}>
          {paths(drawing.layers.filter(isWorthDrawing))}
          <g transform={`translate(${drawing.shift ?? 0})`}>{paths(expression(drawing, mood, isBot))}</g>
        </g>
        {hasBadge && paths(BADGE)}
      </g>
    );
  }, [portrait, colour, isBot, size, mood]);
}

/** A portrait in a line of text. The name stands beside it, so a screen reader is told only that a bot is a bot. */
export function InlinePortrait(props: PortraitProps) {
  const { size, look } = props;
  const half = 0.53 * size;
  return (
    <svg
      class="portrait"
      viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`}
      width={size}
      height={size}
      role="img"
      aria-label={look.isBot ? t("cast.bot") : undefined}
      aria-hidden={look.isBot ? undefined : true}
    >
      <Portrait {...props} />
    </svg>
  );
}

function paths(layers: Layer[]) {
  return layers.map((layer, index) => <path key={index} {...layer} />);
}
