/** While a joker wants a value, the row opens out so that every gap shows. */

import { Control } from "../../shared/drawing.tsx";
import { range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Advised } from "../../table/advised.tsx";
import { Card, JokerValue, Outline, TargetMark } from "./art/cards.tsx";
import { CARD_SHAPE, VALUES } from "./cards.ts";
import { Placed } from "./travel.tsx";
import type { Parts } from "./types.ts";

export function JokerValues({ scene: { view }, layout: { valueSpot }, choices }: Parts) {
  return range(VALUES).map((index) => {
    const value = index + 1;
    const [lying, touch] = [view.row.find((card) => card.value === value), choices.jokerValue(value)];
    const spot = valueSpot(value);
    const size = { width: spot.width, height: spot.width * CARD_SHAPE };
    return (
      <Placed key={value} id={`${lying ? "row" : "gap"}-${value}`} spot={spot}>
        <Control
          name={`value-${value}`}
          label={t("help.jokerAs", { value })}
          {...size}
          next={!touch.blocked}
          {...touch}
        >
          {!touch.blocked ? (
            <JokerValue value={value} width={spot.width} />
          ) : (
            lying && <Card {...lying} width={spot.width} />
          )}
          {touch.blocked ? (
            <Outline width={spot.width} kind={lying ? "veil" : "place"} />
          ) : (
            <TargetMark width={spot.width - 2} />
          )}
          {choices.advised.value === value && <Advised name={`value-${value}`} {...size} />}
        </Control>
      </Placed>
    );
  });
}
