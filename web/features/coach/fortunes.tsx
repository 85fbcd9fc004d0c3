/** Luck or skill: a sentence about one seat, and for everyone a bar of each. */

import { classes } from "../../shared/controls.tsx";
import { percent, t } from "../../shared/texts.ts";
import { NameCell } from "../../table/name.tsx";
import type { Study } from "./use-study.ts";

/** The last part of a review's address, if it is to open with this. */
export const LUCK = "luck";

/** The figures are no surer than this, so they are rounded to it. */
const GRAIN = 0.05;
const SHORTEST_SCALE = 0.3;

const rounded = (share: number) => Math.round(share / GRAIN) * GRAIN;
const mood = (share: number) => (share > 0 ? "good" : share < 0 ? "bad" : "even");

export function Fortunes({ names, study: { seat: studied, fortunes } }: { names: string[]; study: Study }) {
  if (!fortunes) return <p class="soft">{t("loading")}</p>;
  if (typeof fortunes === "string") return <p class="soft">{t(`fortune.none.${fortunes}`)}</p>;
  const rows = fortunes.map(({ luck, choices }) => [luck, choices].map(rounded));
  const scale = Math.max(SHORTEST_SCALE, ...rows.flat().map(Math.abs));
  const [luck, choices] = rows[studied].map(mood);
  return (
    <div class="fortunes">
      <p>
        {t("fortune.verdict", {
          name: names[studied],
          luck: t(`fortune.luck.${luck}`),
          choices: t(`fortune.choices.${choices}`),
        })}
      </p>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("fortune.luck")}</th>
            <th scope="col">{t("fortune.choices")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((shares, seat) => (
            <tr key={seat} class={classes({ studied: seat === studied })}>
              <NameCell names={names} seat={seat} />
              {shares.map((share, column) => (
                <Bar key={column} share={share} scale={scale} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{t("fortune.method")}</p>
    </div>
  );
}

/** From the middle of its cell. The figure stands on the side that the bar leaves free. */
function Bar({ share, scale }: { share: number; scale: number }) {
  return (
    <td class={`swing ${mood(share)}`}>
      <div>
        <i style={{ width: `${(46 * Math.abs(share)) / scale}%` }} />
        <span>{percent(share, "exceptZero")}</span>
      </div>
    </td>
  );
}
