/**
 * When a bot makes a remark, and which. It follows from the open moves alone: how each made the seats feel, and how
 * many choices lie between them. So every screen shows the same remark, and none can betray a secret.
 */

import { hashOf, type Look } from "../looks.ts";

type Emotion = "pleased" | "dismayed" | "relieved" | "mischievous";

/** As much of a game's page as this needs. */
export interface Reacting<Event> {
  feelings(event: Event): { seat: number; is: Emotion }[];
  isChance(event: Event): boolean;
}

export interface Remark {
  seat: number;
  about: Emotion | "won" | "lost";
  /** Picks one of the character's lines. It goes up by one each time, so that they take turns. */
  wording: number;
}

/** After a remark, all bots are silent for so many choices. */
const QUIET_CHOICES = 10;
/** After that, one in so many occasions is taken. */
const RARITY = 2;

/** The remarks of a game so far, by the place of their event in the history. */
export function remarksIn<Event extends object>(history: Event[], game: Reacting<Event>, looks: Look[]) {
  const remarks = new Map<number, Remark>();
  const wordings = new Map<string, number>();
  let [lot, choices, quietUntil, lastSpeaker] = [0, 0, 0, -1];
  for (const [place, event] of history.entries()) {
    if ("step" in event && !game.isChance(event)) choices++;
    const feelings = game.feelings(event);
    if (!feelings.length) continue;
    lot = hashOf(`${lot} ${choices} ${feelings.map(({ seat, is }) => seat + is)}`);
    const ofBots = feelings.filter(({ seat }) => looks[seat]?.isBot);
    if (!ofBots.length || choices < quietUntil || lot % RARITY) continue;
    const { seat, is } = ofBots.find((feeling) => feeling.seat !== lastSpeaker) ?? ofBots[0];
    const wording = (wordings.get(seat + is) ?? lot >> 4) + 1;
    wordings.set(seat + is, wording);
    remarks.set(place, { seat, about: is, wording });
    [quietUntil, lastSpeaker] = [choices + QUIET_CHOICES, seat];
  }
  return remarks;
}

/** A bot that has won has the last word. If none has, the best one concedes. */
export function lastWord({ winners, scores }: { winners: number[]; scores: number[] }, looks: Look[]): Remark | null {
  const bots = [...scores.keys()].filter((seat) => looks[seat]?.isBot).sort((a, b) => scores[b] - scores[a]);
  if (!bots.length || !winners.length) return null;
  const winner = bots.find((seat) => winners.includes(seat));
  return { seat: winner ?? bots[0], about: winner === undefined ? "lost" : "won", wording: hashOf(scores.join()) };
}
