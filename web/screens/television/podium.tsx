/** The end of a game, large enough for a sofa: everybody in the order of their points, and the winners crowned. */

import { useLayoutEffect } from "preact/hooks";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { lastWord } from "../../shared/cast/remarks/remarks.ts";
import { classes } from "../../shared/controls.tsx";
import { range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { Confetti } from "../../table/confetti.tsx";
import { Crown } from "../../table/crown.tsx";
import { useLooks } from "../../table/faces.tsx";
import type { Picture } from "../../table/model/playback.ts";
import { LastWord } from "../../table/reactions.tsx";
import { sound } from "../../table/sounds.ts";

export function Podium({ picture: { view, before }, names }: { picture: Picture; names: string[] }) {
  const { scores, winners } = view;
  const looks = useLooks();
  // A game that was over when the page was loaded has nothing new to celebrate.
  useLayoutEffect(() => void (before && sound("win")), []);
  const order = range(names.length).sort((a, b) => scores[b] - scores[a]);
  // Beside a second winner there is no room for a bubble.
  const speaker = winners.length === 1 ? lastWord(view, looks)?.seat : undefined;
  return (
    <>
      <ol class="tv-podium" aria-label={t("result.ranking")}>
        {order.map((seat) => (
          <li key={seat} class={classes({ winner: winners.includes(seat) })}>
            <div>
              <InlinePortrait look={looks[seat]} size={100} mood={winners.includes(seat) ? "glad" : "calm"} />
              {winners.includes(seat) && <Crown />}
              {seat === speaker && <LastWord view={view} names={names} />}
            </div>
            <p>
              <bdi>{names[seat]}</bdi>
              <b role="img" aria-label={t("points", { count: scores[seat] })}>
                {scores[seat]}
              </b>
            </p>
          </li>
        ))}
      </ol>
      {before && <Confetti />}
    </>
  );
}
