import { classes } from "../../shared/controls.tsx";
import { allOfType, lastOfType } from "../../shared/events.ts";
import { t } from "../../shared/texts.ts";
import { NameCell } from "../../table/name.tsx";
import { InlineToken } from "./art.tsx";
import type { Boats, UitbrekersView } from "./types.ts";
import { colourName } from "./words.ts";

/** Every bet of the last race, beside how the boats were filled. */
export function Outcome({ view, names }: { view: UitbrekersView; names: string[] }) {
  const end = lastOfType(view.history, "race_end");
  if (!end) return null;
  const reveals = allOfType(view.history, "reveal")
    .slice(-names.length)
    .sort((a, b) => view.scores[b.seat] - view.scores[a.seat]);
  return (
    <>
      <table class="bets">
        <tbody>
          <tr>
            <th scope="col">{t("uitbrekers.result.worth")}</th>
            {view.options.boat_values.map((value, boat) => (
              <th key={boat} scope="col">
                <span class="worth">{value}</span>
              </th>
            ))}
            <td />
          </tr>
          <tr>
            <th scope="row">{t("uitbrekers.result.boats")}</th>
            <Crews boats={end.boats} />
            <td />
          </tr>
          {reveals.map(({ seat, bet, points }) => (
            <tr key={seat} class={classes({ winner: view.winners.includes(seat) })}>
              <NameCell names={names} seat={seat} />
              <Crews boats={bet} judgedBy={end.boats} />
              <td class="number">
                {view.scores[seat]}
                {view.options.races > 1 && <small>(+{points})</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {end.by_white_die && <p class="soft">{t("uitbrekers.log.end.white")}</p>}
    </>
  );
}

function Crews({ boats, judgedBy }: { boats: Boats; judgedBy?: Boats }) {
  return boats.map((crew, boat) => (
    <td key={boat}>
      {crew.map((disc) => {
        const kind = !judgedBy ? "plain" : judgedBy[boat].includes(disc) ? "right" : "wrong";
        const label = judgedBy ? t(`uitbrekers.bet.${kind}`, { colour: colourName(disc) }) : colourName(disc);
        return <InlineToken key={disc} colour={disc} label={label} kind={kind} />;
      })}
    </td>
  ));
}
