/** What a challenge's link means for this person, by what their journal has. */

import {
  type Attempt,
  attemptOf,
  type Challenge,
  canBePassedOn,
  type Passable,
  type Received,
  readLink,
  received,
} from "../../features/challenge/links.ts";
import { attemptAt } from "../../features/daily/attempts.ts";
import { dayOfLuck, today } from "../../features/daily/days.ts";
import { entered } from "../../features/journal/entering.ts";
import { findGame, gamesWithLuck } from "../../features/journal/games.ts";
import { isOnDevice } from "../../shared/edition.ts";
import { myTables } from "../../shared/my-tables.ts";
import { unlessRefused } from "../../shared/refused.ts";

export type Situation = { challenge: Challenge } & (
  | Waiting
  /** The link is the person's own, and has no answer in it. */
  | { is: "own"; played: Passable }
  | Compared
);

/** The person has yet to finish a game with this luck, so they are shown nothing but the results. */
export type Waiting =
  | { is: "invited"; hasBegunBefore: boolean }
  | { is: "playing"; table: string }
  /** The luck is that of a daily game, whose first attempt comes before any challenge. */
  | { is: "daily"; day: string; hasBegun: boolean }
  | { is: "early"; day: string };

export interface Compared {
  is: "compared";
  /** The person's game comes first, if they have one. */
  sides: Attempt[];
  played?: Passable;
  /** The link to answer, unless the friend has seen the person's game already. */
  answers?: string;
  /** Whether the link is one that the person's game should lead back to. */
  isFromAFriend?: boolean;
}

export async function situationOf(challenge: Challenge): Promise<Situation> {
  const note = await received.find(challenge);
  const table = note?.table && (await runningTable(note.table));
  const daily = await dailyFirst(challenge);
  const games = await gamesWithLuck(challenge.game, challenge.luck);
  const played = games.filter(canBePassedOn).find((game) => hasSameTable(game, challenge));
  if (played) return afterPlaying(challenge, played, note);
  if (daily) return { challenge, ...daily };
  if (table) return { challenge, is: "playing", table };
  if (!note?.hasLooked) return { challenge, is: "invited", hasBegunBefore: games.length > 0 };
  const looked = challenge.attempts.length > 1 ? challenge : await readLink(note.link);
  return { challenge: looked, is: "compared", sides: looked.attempts };
}

async function afterPlaying(challenge: Challenge, played: Passable, note?: Received): Promise<Situation> {
  const { attempts, link } = challenge;
  const own = await attemptOf(played);
  const isOwn = ({ record }: Attempt) => String(record.steps) === String(own.record.steps);
  const [sender, challenger] = [...attempts].reverse();
  // A friend may make the very same choices. Then only the note tells who has challenged whom.
  const wasChallenged = note?.table === played.id;
  if (challenger && isOwn(sender) && (wasChallenged || !isOwn(challenger)))
    return { challenge, is: "compared", sides: [own, challenger], played };
  if (!challenger && isOwn(sender) && !(wasChallenged && note.link === link)) return { challenge, is: "own", played };
  const answers = challenger && isOwn(challenger) ? undefined : link;
  return { challenge, is: "compared", sides: [own, sender], played, answers, isFromAFriend: true };
}

function hasSameTable(played: Passable, { options, attempts }: Challenge): boolean {
  const levels = ({ seats }: Passable | Attempt) => String(seats.map(({ bot }) => bot));
  // A record leaves out an option that was added later, while it has its default.
  const stated = attempts[0].record.options;
  const isSame = (name: string) => String(played.options[name]) === String(options[name]);
  return levels(played) === levels(attempts[0]) && Object.keys({ ...stated, ...played.options }).every(isSame);
}

async function dailyFirst({ game, luck }: Challenge): Promise<Waiting | null> {
  const day = dayOfLuck(luck);
  if (!day) return null;
  const attempt = await attemptAt(game, day);
  if (attempt) {
    const isOver = (await runningTable(attempt.table)) === null && (attempt.isOver || (await findGame(attempt.table)));
    return isOver ? null : { is: "daily", day, hasBegun: true };
  }
  if (day > today()) return { is: "early", day };
  return day === today() ? { is: "daily", day, hasBegun: false } : null;
}

/** The id, if its game can be carried on here. A finished one is put into the journal. */
async function runningTable(id: string): Promise<string | null> {
  if ((await findGame(id)) || (isOnDevice(id) && !myTables.find(id))) return null;
  const standing = await myTables.check(id).catch(unlessRefused);
  if (!standing?.mine) return null;
  if (!standing.snapshot.is_over) return id;
  await entered(id);
  return null;
}
