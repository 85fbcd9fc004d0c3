/** Says how a round or a race came out. It lies over the board, and the keys for the next one work meanwhile. */

import { useState } from "preact/hooks";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { IconButton } from "../../shared/controls.tsx";
import { t } from "../../shared/texts.ts";
import type { View } from "../../shared/wire.ts";
import { useLooks } from "../../table/faces.tsx";
import type { Ending, Keypad } from "../../table/keypad.tsx";
import { Name } from "../../table/name.tsx";
import type { EndingProps } from "../../table/sheets.tsx";

/**
 * An ending is shown until the next round is being played. If collected keys have led past it, it stays until `goOn`.
 * While a correction is being made or checked, the view is an earlier one, and `isLatest` is not set.
 */
export function useEnding(keypad: Keypad, view: View | undefined, isLatest: boolean) {
  const ending = view && !view.is_over ? keypad.lastEnding(view) : null;
  const number = ending?.number ?? 0;
  const [seen, setSeen] = useState(Infinity);
  const [closed, setClosed] = useState(0);
  if (isLatest && number < seen) setSeen(number);
  if (isLatest && number < closed) setClosed(0);
  const isShown = ending && number > closed && (ending.isFresh || number > seen);
  const goOn = () => setSeen(Math.max(seen, number));
  return { ending: isShown ? ending : null, goOn, close: () => setClosed(number) };
}

export function EndingCard({ game, view, names, ending, close }: EndingProps & { ending: Ending; close: () => void }) {
  const looks = useLooks();
  return (
    <section class="ending-card" aria-labelledby="ending-title">
      <header>
        <h2 id="ending-title">{ending.title}</h2>
        <IconButton name="close" label={t("close")} press={close} />
      </header>
      <game.Outcome view={view} names={names} />
      <ul>
        {ending.gains.map((gain, seat) => (
          <li key={seat}>
            <InlinePortrait look={looks[seat]} size={26} mood={gain ? "glad" : "calm"} />
            <Name names={names} seat={seat} />
            <span role="img" aria-label={t("companion.gain", { count: gain, total: view.scores[seat] })}>
              {gain > 0 && <strong class="gain">+{gain}</strong>}
              <strong>{view.scores[seat]}</strong>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
