/** Help! as it unfolds: each event's time and sound, and the end of a round. */

import { lastIndexWhere } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Beat } from "../../table/model/playback.ts";
import type { HelpEvent, HelpView } from "./types.ts";

const BEATS: Partial<Record<HelpEvent["type"], Beat>> = {
  round: { rest: 1700, sounds: [["shuffle"]] },
  lay: { rest: 1100, sounds: [["card"]] },
  switch: { rest: 1800, sounds: [["card"]] },
  zap: { rest: 1700, sounds: [["shuffle"]] },
  no: { rest: 1300, sounds: [["card"]] },
  full_row: { rest: 1700, sounds: [["shuffle"]] },
  pass: { rest: 900 },
  call: { rest: 2200, sounds: [["call"]] },
  hand: { rest: 1400, sounds: [["card"]] },
  give: { rest: 1200, sounds: [["rescue"]] },
  round_end: { rest: 1000, sounds: [["sink"]] },
};

export function beat({ type }: HelpEvent): Beat {
  return BEATS[type] ?? { rest: 0 };
}

export function interlude(before: HelpView, after: HelpView): HelpView | null {
  const end = lastIndexWhere(after.history, ({ type }) => type === "round_end");
  if (end < before.history.length) return null;
  return { ...before, actor: null, scores: after.scores, history: after.history.slice(0, end + 1) };
}

export function interludeTitle({ round }: HelpView): string {
  return t("help.roundOver", { number: round });
}
