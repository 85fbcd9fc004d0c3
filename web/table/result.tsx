/** The finale: who has won, how everybody did, and what to do next. */

import "./result.css";
import type { ComponentChildren } from "preact";
import { InlinePortrait } from "../shared/cast/portrait.tsx";
import { classes } from "../shared/controls.tsx";
import { range } from "../shared/lists.ts";
import { placeAmong } from "../shared/places.ts";
import { about, t } from "../shared/texts.ts";
import type { Snapshot, View } from "../shared/wire.ts";
import { Crown } from "./crown.tsx";
import { useLooks } from "./faces.tsx";
import { Name } from "./name.tsx";
import { LastWord } from "./reactions.tsx";
import { type EndingProps, Sheet } from "./sheets.tsx";

export interface Afterwards {
  /** What can be done next. */
  onward?: ComponentChildren;
  remark?: ComponentChildren;
  /** Why a game is over that has not reached its end. */
  ending?: Snapshot["ending"];
}

export function Result(props: EndingProps & Afterwards & { close?: () => void }) {
  const { game, view, names, onward, remark, ending, close } = props;
  return (
    <Sheet
      class={classes("finale", { won: isWon(view) })}
      title={ending ? t(`ending.${ending}`) : verdict(view, names)}
      picture={!ending && <Winners seats={view.winners} />}
      buttons={onward}
      close={close}
    >
      {!ending && <Ranking view={view} names={names} />}
      {ending ? <p>{t("ending.means")}</p> : <game.Outcome view={view} names={names} />}
      <LastWord view={view} names={names} />
      {remark && <p>{remark}</p>}
    </Sheet>
  );
}

/** Whether there is something to celebrate at this screen. Onlookers cheer for whoever has won. */
export function isWon({ seat, winners }: View): boolean {
  return seat === null ? winners.length > 0 : winners.includes(seat);
}

export function verdict({ seat, winners }: View, names: string[]): string {
  if (seat === null || !winners.includes(seat)) return t("result.winners", about(winners, names));
  const others = winners.filter((winner) => winner !== seat);
  return others.length ? t("result.youShare", about(others, names)) : t("result.youWin", { name: names[seat] });
}

function Winners({ seats }: { seats: number[] }) {
  const looks = useLooks();
  return (
    <div class={classes("winners", { several: seats.length > 1, many: seats.length > 3 })}>
      {seats.map((seat) => (
        <div key={seat}>
          <InlinePortrait look={looks[seat]} size={64} mood="glad" />
          <Crown />
        </div>
      ))}
    </div>
  );
}

/** The roles are spelled out, since a browser may drop them from a table that is laid out as a grid. */
function Ranking({ view: { scores, winners, seat: own }, names }: { view: View; names: string[] }) {
  const looks = useLooks();
  const order = range(names.length).sort((a, b) => scores[b] - scores[a]);
  return (
    <table class="ranking" role="table" aria-label={t("result.ranking")}>
      <tbody role="rowgroup">
        {order.map((seat) => (
          <tr key={seat} role="row" class={classes({ winner: winners.includes(seat), own: seat === own })}>
            <td role="cell" class="place">
              <span>{placeAmong(scores, scores[seat])}</span>
              <InlinePortrait look={looks[seat]} size={26} mood={winners.includes(seat) ? "glad" : "calm"} />
            </td>
            <th role="rowheader" scope="row">
              <Name names={names} seat={seat} />
            </th>
            <td role="cell" class="number" aria-label={t("points", { count: scores[seat] })}>
              {scores[seat]}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
