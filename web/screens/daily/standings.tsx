/** Several games with the same luck, one in each row. */

import "./standings.css";
import type { Result } from "../../features/daily/first-attempts.ts";
import { placeInWords } from "../../features/daily/words.ts";
import { looksOf, type Sitter } from "../../shared/cast/looks.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { classes } from "../../shared/controls.tsx";
import { t } from "../../shared/texts.ts";
import { Crown } from "../../table/crown.tsx";

interface Row {
  sitter: Sitter;
  name: string;
  /** There is none while the game is still being played. */
  result?: Result;
  isOwn?: boolean;
}

export function Standings({ label, rows }: { label: string; rows: Row[] }) {
  const looks = looksOf(rows.map(({ sitter }) => sitter));
  return (
    <ul class="standings" aria-label={label}>
      {rows.map(({ name, result, isOwn }, row) => {
        const hasWon = result?.winners.includes(0);
        return (
          <li key={row} class={classes({ own: isOwn })}>
            <span class="face">
              <InlinePortrait look={looks[row]} size={44} mood={hasWon ? "glad" : "calm"} />
              {hasWon && <Crown />}
            </span>
            <bdi>{name}</bdi>{" "}
            {result && (
              <span class="result">
                <strong>{placeInWords(result)}</strong>{" "}
                <span class="soft">{t("points", { count: result.scores[0] })}</span>
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
