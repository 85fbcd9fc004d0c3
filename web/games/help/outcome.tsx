import { classes } from "../../shared/controls.tsx";
import { lastOfType } from "../../shared/events.ts";
import { range } from "../../shared/lists.ts";
import { about, t } from "../../shared/texts.ts";
import { NameCell } from "../../table/name.tsx";
import type { HelpView } from "./types.ts";

/** Why the last round ended, and after the last of all, everyone's points. */
export function Outcome({ view, names }: { view: HelpView; names: string[] }) {
  const ending = lastOfType(view.history, "round_end");
  if (!ending) return null;
  const { seat: caller, helper, scorers } = ending;
  const hadSwitch = lastOfType(view.history, "sorry")?.seat === caller;
  const why =
    helper === null
      ? t("help.ended.alone", { caller: names[caller] })
      : t(hadSwitch ? "help.ended.switch" : "help.ended.sorry", { caller: names[caller], helper: names[helper] });
  const ranking = range(names.length).sort((a, b) => view.scores[b] - view.scores[a]);
  return (
    <>
      <p>
        <span>{why}</span> <strong>{t("help.log.score", about(scorers, names))}</strong>
      </p>
      {view.is_over && (
        <table>
          <tbody>
            {ranking.map((seat) => (
              <tr key={seat} class={classes({ winner: view.winners.includes(seat) })}>
                <NameCell names={names} seat={seat} />
                <td class="number">{t("points", { count: view.scores[seat] })}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
