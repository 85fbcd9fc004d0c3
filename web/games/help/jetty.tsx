/** What the row stands on. */

import { At, Box, Described, Text, widthOf } from "../../shared/drawing.tsx";
import { range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { memo } from "../../table/memo.tsx";
import { Ink, LIGHT } from "./art/ink.tsx";
import { CARD_SHAPE } from "./cards.ts";
import type { Layout } from "./layout.ts";

const ARROW = "M5 3A5.5 5.5 0 1 1 4.5-3M5.5-6.5v4h-4";
const WHIRLPOOL = "M1 0a2.5 2.5 0 0 1-5 0 5 5 0 0 1 10 0 8 8 0 0 1-16 0 11 11 0 0 1 19-7.5";

interface JettyProps {
  layout: Layout;
  round: number;
  clockwise: boolean;
  /** Whether a Switch's tags lie on it. */
  isCovered: boolean;
}

/** The beam says which round it is, and which way the turns go. */
export const Jetty = memo(({ layout: { size, jetty }, round, clockwise, isCovered }: JettyProps) => {
  const [left, right] = [t("help.round", { number: round }), t(clockwise ? "help.clockwise" : "help.counterClockwise")];
  const letters = jetty.height * 0.66;
  return (
    <At x={size.width / 2} y={jetty.top + jetty.height / 2}>
      <Ink>
        <Box width={size.width + 4} height={jetty.height} class="beam" />
        <Box {...LIGHT} width={size.width} height={3} y={1 - jetty.height / 2} fill-opacity={0.25} />
      </Ink>
      <Described as={`${left}, ${right}`} class="on-felt">
        {!isCovered && (
          <At x={(widthOf(left, letters) - widthOf(right, letters)) / 2} y={0.5}>
            <Text size={letters} x={-letters} text-anchor="end">
              {left}
            </Text>
            <path class="arrow" d={ARROW} transform={`scale(${letters / 13}) scale(${clockwise ? 1 : -1} 1)`} />
            <Text size={letters} x={letters} text-anchor="start">
              {right}
            </Text>
          </At>
        )}
      </Described>
    </At>
  );
});

/** Of a place that the card before it overlaps, only the rest is drawn. The last has a whirlpool, as it drains the sea. */
export const FreePlaces = memo(({ layout: { options, rowSpot, rowPitch }, taken }: { layout: Layout; taken: number }) =>
  range(options.row_length).map((place) => {
    const { x, y, width: full } = rowSpot(place);
    const width = place ? Math.min(full, rowPitch - 4) : full;
    return (
      <At key={place} x={x + (full - width) / 2} y={y}>
        <Box width={width - 2} height={full * CARD_SHAPE - 2} rx={full / 9} class={place > taken ? "later" : "place"} />
        {place === options.row_length - 1 && (
          <path class="whirlpool" d={WHIRLPOOL} transform={`scale(${Math.min(1.8, width / 32)})`} />
        )}
      </At>
    );
  }),
);
