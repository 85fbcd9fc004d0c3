/** Challenges as the engine makes and reads them, and what the journal remembers of them. */

import { ask } from "../../shared/api.ts";
import { Refused, UNKNOWN } from "../../shared/refused.ts";
import type { Schemas } from "../../shared/wire.ts";
import { wholeGame } from "../journal/games.ts";
import { notesOf } from "../journal/notes.ts";
import { luckKey, type Played } from "../journal/played.ts";
import { recordOf } from "../journal/record-of.ts";

export type Challenge = Schemas["Challenge"];
export type Attempt = Schemas["Attempt"];
export type Aid = Attempt["aids"][number];
export type Comparison = Schemas["Comparison"];

/** A game of one person against bots, played from the start to a result. */
export type Passable = Played & { luck: string };

/** What can be done with such a game once it is over. */
export interface Offer {
  played: Passable;
  /** The link of the friend's challenge that this game has answered. */
  answered?: string;
}

/** As the engine has it. Whatever follows belongs to no link. */
export const LONGEST_LINK = 1800;

export const addressOf = (link: string) => `#/challenge/${link}`;

export const readLink = (link: string) =>
  ask<Challenge>("api/challenges/read", { body: { link: link.slice(0, LONGEST_LINK) } });

export const compare = ([one, other]: Attempt[], seat: number) =>
  ask<Comparison>("api/challenges/compare", { body: { record: one.record, other: other.record.steps, seat } });

/** `answers` is the link of a challenge whose game is to go along. */
export async function makeLink(played: Passable, name: string, answers?: string): Promise<string> {
  const { seats, aids, record } = await attemptOf(played);
  const renamed = seats.map((seat) => (seat.bot ? seat : { ...seat, name }));
  const body = { record, luck: played.luck, seats: renamed, aids, answers };
  return (await ask<Schemas["ChallengeLink"]>("api/challenges", { body })).link;
}

export function canBePassedOn(played: Played): played is Passable {
  const { luck, ending, starts_at, seats, own } = played;
  return Boolean(luck) && !ending && !starts_at && own.length === 1 && seats.filter(({ bot }) => !bot).length === 1;
}

export function aidsOf({ unrated }: Played): Aid[] {
  return (["hints", "takebacks", "stand_in", "known_luck"] as const).filter((aid) => unrated.includes(aid));
}

export async function attemptOf(played: Played): Promise<Attempt> {
  const whole = await wholeGame(played.id);
  if (!whole) throw new Refused(UNKNOWN);
  const seats = whole.seats.map(({ name, bot, portrait, colour }) => ({ name, bot, portrait, colour }));
  return { seats, aids: aidsOf(played), record: recordOf(whole), scores: whole.scores };
}

/** What is remembered of a friend's challenge. */
export interface Received {
  /** The latest link with this luck that was opened. */
  link: string;
  /** The table that was opened to play it. */
  table?: string;
  /** The person has looked at the games in this link without playing, and now knows the cards. */
  hasLooked?: boolean;
}

const notes = notesOf("challenge", (value): value is Received => {
  const { link, table = "none" } = value as Record<string, unknown>;
  return [link, table].every((text) => typeof text === "string" && /^[\w/-]+$/.test(text));
});

type WithLuck = { game: string; luck: string };

export const received = {
  find: ({ game, luck }: WithLuck) => notes.find(luckKey(game, luck)),

  hasOpened: async (table: string) => [...(await notes.all()).values()].some((note) => note.table === table),

  async keep(challenge: Challenge, more: Omit<Received, "link"> = {}): Promise<void> {
    const known = await received.find(challenge);
    const note = { ...known, link: challenge.link, ...more };
    if (JSON.stringify(note) !== JSON.stringify(known)) await notes.keep(luckKey(challenge.game, challenge.luck), note);
  },
};
