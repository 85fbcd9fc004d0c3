/** Help! as it unfolds: each event's words and time, and the end of a round. */

import { lastIndexWhere } from "../../shared/lists.ts";
import { about, type Blanks, t } from "../../shared/texts.ts";
import type { HelpEvent, HelpView } from "./types.ts";
import { aCard, rowCardName } from "./words.ts";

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

export function tell(event: HelpEvent, names: string[], view: HelpView): string | null {
  const name = "seat" in event ? names[event.seat] : undefined;
  const helper = "helper" in event && event.helper !== null ? names[event.helper] : undefined;
  const say = (key: string, values?: Blanks) => t(`help.log.${key}`, { name, helper, ...values });
  switch (event.type) {
    case "round":
      return say(event.clockwise ? "round.clockwise" : "round.counterClockwise", { number: event.number });
    case "lead":
      return say(event.by_lot ? "lead.lot" : "lead");
    case "lay":
      return say(event.card === "joker" ? "joker" : "lay", { value: event.value });
    case "switch":
      return say("switch", {
        taken: rowCardName({ card: event.taken, value: event.taken_value }),
        laid: rowCardName(event),
      });
    case "zap":
      return say(`zap.${event.removed ? view.options.zap : "empty"}`);
    case "draw":
      return event.card && event.seat === view.seat ? say("draw", { card: aCard(event.card) }) : null;
    case "call":
      if (event.helper === null) return say("call.alone");
      return event.passed_over.length ? say("call.past", about(event.passed_over, names)) : say("call");
    case "hand":
      return say("hand", { caller: names[event.caller], card: aCard(event.card) });
    case "sorry":
      return say(event.seat === event.caller ? "sorry.switch" : "sorry");
    case "give":
      return event.card ? say("give.seen", { card: aCard(event.card) }) : say("give");
    case "round_end":
      return say("score", about(event.scorers, names));
    default:
      return ["no", "pass", "full_row", "reshuffle"].includes(event.type) ? say(event.type) : null;
  }
}

export function interlude(before: HelpView, after: HelpView): HelpView | null {
  const end = lastIndexWhere(after.history, ({ type }) => type === "round_end");
  if (end < before.history.length) return null;
  return { ...before, actor: null, scores: after.scores, history: after.history.slice(0, end + 1) };
}

export function interludeTitle({ round }: HelpView): string {
  return t("help.roundOver", { number: round });
}
