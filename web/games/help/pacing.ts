/** Help! as it unfolds: each event's time and sound, how the seats feel about it, and the end of a round. */

import { lastIndexWhere } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Feeling } from "../../table/game.ts";
import type { Beat } from "../../table/model/playback.ts";
import { VALUES } from "./cards.ts";
import { LANDING } from "./travel.tsx";
import type { HelpEvent, HelpView } from "./types.ts";

/** When the parts of each show begin, in milliseconds. The pictures and the sounds both go by these. */
export const CUES = {
  draw: 340,
  /** A Zap strikes, a Switch has turned, or a full row is washed away. */
  effect: 620,
  /** The caller is in close-up, and goes under. */
  plunge: 420,
  closeUpEnds: 1550,
  buoyThrown: 420,
  buoyLands: 1050,
  sinking: 300,
  points: 950,
  pointsLand: 1700,
};

const BEATS: Partial<Record<HelpEvent["type"], Beat>> = {
  round: { rest: 1250, sounds: [["shuffle"]] },
  lay: { rest: 1100, sounds: [["card", LANDING]] },
  switch: { rest: 1700, sounds: [["switch", LANDING]] },
  zap: { rest: 1600, sounds: [["zap", CUES.effect]] },
  no: { rest: 1300, sounds: [["no", LANDING]] },
  full_row: { rest: 1700, sounds: [["splash", CUES.effect]] },
  pass: { rest: 800, sounds: [["card", LANDING]] },
  call: { rest: 1750, sounds: [["call"], ["splash", CUES.plunge]] },
  hand: { rest: 1400, sounds: [["card", LANDING]] },
  give: { rest: 900, sounds: [["card", LANDING]] },
};

export function beat(event: HelpEvent, view: HelpView): Beat {
  if (event.type === "round_end") {
    const point: Beat["sounds"] = [["point", CUES.pointsLand]];
    return { rest: 1900, sounds: event.helper === null ? point : [["sink", CUES.sinking], ...point] };
  }
  const { rest, sounds = [] } = BEATS[event.type] ?? { rest: 0 };
  const isRescue = view.phase === "giving" && "seat" in event && event.seat === view.helper;
  return isRescue ? { rest: Math.max(rest, 1400), sounds: [...sounds, ["rescue", CUES.buoyLands]] } : { rest, sounds };
}

export function feelings(event: HelpEvent): Feeling[] {
  const all = (seats: number[], is: Feeling["is"]) => seats.map((seat) => ({ seat, is }));
  switch (event.type) {
    case "lay":
      return event.value === VALUES ? all([event.seat], "mischievous") : [];
    case "no":
      return all([event.seat], "mischievous");
    case "zap":
      return all([event.seat], "pleased");
    case "give":
      return all([event.seat], "relieved");
    case "round_end": {
      const sunk = event.helper === null ? [] : [event.seat, event.helper];
      return [...all(event.scorers, "pleased"), ...all(sunk, "dismayed")];
    }
    default:
      return [];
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
