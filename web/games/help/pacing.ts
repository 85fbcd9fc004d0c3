/** Help! as it unfolds: each event's time and sound, and the end of a round. */

import { lastIndexWhere } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { HelpEvent, HelpView } from "./types.ts";

const BEATS: Partial<Record<HelpEvent["type"], { rest: number; sound?: string }>> = {
  round: { rest: 1700, sound: "sweep" },
  lay: { rest: 1100, sound: "tap" },
  switch: { rest: 1800, sound: "tap" },
  zap: { rest: 1700, sound: "sweep" },
  no: { rest: 1300, sound: "tap" },
  full_row: { rest: 1700, sound: "sweep" },
  pass: { rest: 900 },
  call: { rest: 2200, sound: "call" },
  hand: { rest: 1400, sound: "tap" },
  give: { rest: 1200, sound: "up" },
  round_end: { rest: 1000, sound: "down" },
};

export function beat({ type }: HelpEvent) {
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
