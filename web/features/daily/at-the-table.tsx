/** What a table shows of being a daily game. */

import { useFetched } from "../../shared/hooks.ts";
import { t } from "../../shared/texts.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Aside } from "../../table/log.tsx";
import { attemptAt, noteAttempt } from "./attempts.ts";
import { dayInWords } from "./words.ts";

export function dailyInLog({ daily }: Snapshot): Aside[] {
  return daily ? [{ steps: 0, words: t("daily.inLog", { day: dayInWords(daily) }) }] : [];
}

/** It notes that the attempt is over, and tells the player if an earlier one counts instead. */
export function DailyRemark({ day, table: { id, game, scores } }: { day: string; table: Snapshot }) {
  const first = useFetched(() => noteAttempt(day, game, id, true).then(() => attemptAt(game, day)), id).value;
  // The server's copy of a game from a device has another id, but the same scores.
  return first && first.table !== id && String(first.result?.scores) !== String(scores)
    ? t("daily.secondAttempt")
    : null;
}
