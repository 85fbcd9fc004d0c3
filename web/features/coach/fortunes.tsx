/** Luck or skill: what took one seat from a fair chance to its result, as a sentence and as a sum. */

import { percent, t } from "../../shared/texts.ts";
import { ledgerOf } from "./ledger.ts";
import type { Study } from "./use-study.ts";

/** The last part of a review's address, if it is to open with this. */
export const LUCK = "luck";

/** The study must be complete, since its slips are part of the sum. */
export function Fortunes({ names, study: { seat, fortunes, slips } }: { names: string[]; study: Study }) {
  if (!Array.isArray(fortunes)) return <p class="soft">{t(`fortune.none.${fortunes}`)}</p>;
  const cost = slips.reduce((sum, slip) => sum + slip.cost, 0);
  const { start, causes, result, mainCause } = ledgerOf(fortunes, seat, cost);
  return (
    <div class="fortunes">
      <p>{t(`fortune.${result > 0 ? "won" : "lost"}.${mainCause}`, { name: names[seat] })}</p>
      <table>
        <tbody>
          <Row name="start" figure={start} />
          {Object.entries(causes).map(([name, figure]) => (
            <Row key={name} name={name} figure={figure} isChange />
          ))}
          <Row name="result" figure={result} />
        </tbody>
      </table>
      <p class="soft">{t("fortune.method")}</p>
    </div>
  );
}

/** A change has a bar, from the middle of its cell. */
function Row({ name, figure, isChange }: { name: string; figure: number; isChange?: boolean }) {
  return (
    <tr data-row={name}>
      <th scope="row">{t(`fortune.${name}`)}</th>
      <td class="swing">
        {isChange && (
          <div>
            <i class={figure < 0 ? "bad" : undefined} style={{ width: `${Math.abs(figure) / 2}%` }} />
          </div>
        )}
      </td>
      <td class="figure">{percent(figure / 100, isChange ? "exceptZero" : "auto")}</td>
    </tr>
  );
}
