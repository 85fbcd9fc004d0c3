/** How the latest call for help stands, and what that means for each seat. */

import type { Mood } from "../../shared/cast/portrait.tsx";
import { lastOfType } from "../../shared/events.ts";
import { last } from "../../shared/lists.ts";
import { VALUES } from "./cards.ts";
import type { HelpView } from "./types.ts";

export interface Call {
  caller: number;
  /** There is none if all the others have a No! before them. */
  helper: number | null;
  passedOver: number[];
  stage: "waiting" | "rescued" | "ended";
  wasHanded: boolean;
  scorers: number[];
}

/** The call that is going on, or that has just ended the round. */
export function callIn(view: HelpView | null): Call | null {
  const call = view && lastOfType(view.history, "call", "round");
  if (!view || call?.type !== "call") return null;
  const since = view.history.slice(view.history.lastIndexOf(call));
  const ending = lastOfType(since, "round_end");
  if (!ending && view.caller === null) return null;
  return {
    caller: call.seat,
    helper: call.helper,
    passedOver: call.passed_over,
    stage: ending ? "ended" : view.phase === "helping" ? "waiting" : "rescued",
    wasHanded: since.some(({ type }) => type === "hand"),
    scorers: ending?.scorers ?? [],
  };
}

export type Plight = "dry" | "swimming" | "rescued" | "sunk";

export function plightOf(call: Call | null, seat: number): Plight {
  if (!call || call.helper === null) return "dry";
  if (call.stage === "ended") return seat === call.caller || seat === call.helper ? "sunk" : "dry";
  if (seat !== call.caller) return "dry";
  return call.stage === "waiting" ? "swimming" : "rescued";
}

export type Speech = "calls" | "asked" | "helped" | "handed" | "sorry" | "passedOver" | "scores";

export function speechOf(call: Call | null, seat: number): Speech | null {
  if (!call) return null;
  const { stage, wasHanded } = call;
  if (call.scorers.includes(seat)) return "scores";
  if (seat === call.caller) return stage === "rescued" ? null : stage === "ended" && wasHanded ? "sorry" : "calls";
  if (seat === call.helper && wasHanded) return "handed";
  if (seat === call.helper) return ({ waiting: "asked", rescued: "helped", ended: "sorry" } as const)[stage];
  return call.passedOver.includes(seat) ? "passedOver" : null;
}

const MOODS = { swimming: "surprised", rescued: "glad", sunk: "sad" } as const;

/** Only from what everybody sees, so that no face betrays a hand. */
export function moodOf(view: HelpView, call: Call | null, seat: number): Mood | undefined {
  const plight = plightOf(call, seat);
  if (plight !== "dry") return MOODS[plight];
  if (call?.scorers.includes(seat)) return "glad";
  if (call?.passedOver.includes(seat)) return "sly";
  const isAtRisk = call ? call.stage === "waiting" : (last(view.row)?.value ?? 0) >= VALUES - 1;
  return isAtRisk && seat === view.actor ? "worried" : undefined;
}

/** What the seat beside the viewer is to them. A No! shields from calls, so it takes the mark away. */
export function bondOf({ seat: me, clockwise, options, behind_no }: HelpView, seat: number): "rescuer" | "ward" | null {
  if (me === null) return null;
  const follows = (one: number) => (one + (clockwise ? 1 : options.players - 1)) % options.players;
  if (follows(seat) === me) return behind_no.includes(seat) ? null : "rescuer";
  return follows(me) === seat && !behind_no.includes(me) ? "ward" : null;
}
