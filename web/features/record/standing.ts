/** What a person's games of one kind add up to: results, a rating, and the bots that they have beaten. */

import { characterNamed } from "../../shared/cast/characters.ts";
import { last, present } from "../../shared/lists.ts";
import type { Options } from "../../shared/wire.ts";
import type { Played, Unrated } from "../journal/played.ts";
import { type Anchors, firstRating, type Rating, ratingAfter } from "./rating.ts";

/** Raise this whenever `withGame` or the rating gives another result, so that stored standings are worked out anew. */
export const METHOD = 1;
const RATINGS_KEPT = 61;
const GAMES_TO_REVIEW = 10;

export interface Standing {
  /** The games that have a result for this person, whether rated or not. */
  played: number;
  won: number;
  /** So many of them an average seat would have won. */
  fairWins: number;
  rated: number;
  /** Before and after each of the latest rated games. The last one is the present rating. */
  ratings: Rating[];
  /** The names of the characters who sat at a clear win. */
  beaten: string[];
  /** The latest game that added one of them. */
  climbedIn: string | null;
  /** The person has had a clear win at a table where no bot was rated lower than this. */
  floor: number;
  /** The latest games whose choices were the person's own. */
  unaided: string[];
}

export type Reason = Unrated | "other_people" | "house_rules" | "unknown_bot";

export function noStanding(anchors: Anchors): Standing {
  const ratings = [firstRating(anchors)];
  return { played: 0, won: 0, fairWins: 0, rated: 0, ratings, beaten: [], climbedIn: null, floor: 0, unaided: [] };
}

export const ratingOf = ({ ratings }: Standing) => last(ratings) as Rating;

export const opponentsIn = ({ seats, own }: Played) => seats.filter((_, seat) => !own.includes(seat));

/** There is none if the game was given up, or if people shared the device and so nobody knows which was which. */
export function resultOf({ ending, own, winners }: Played): "won" | "shared" | "lost" | null {
  if (ending || own.length !== 1) return null;
  return !winners.includes(own[0]) ? "lost" : winners.length > 1 ? "shared" : "won";
}

/** The rated rules that these options keep to. An option that is left out has its usual value. */
export function ratedRules(options: Options, { rules }: Anchors): Options | undefined {
  const isSame = ([name, value]: [string, unknown]) => String(options[name] ?? rules[0][name]) === String(value);
  return rules.find((each) => Object.entries(each).every(isSame));
}

/** Every reason why a game is not rated, the most telling first. */
export function reasonsUnrated(game: Played, anchors: Anchors): Reason[] {
  const opponents = opponentsIn(game);
  return present<Reason>([
    ...game.unrated,
    opponents.some(({ bot }) => !bot) && "other_people",
    !ratedRules(game.options, anchors) && "house_rules",
    opponents.some(({ bot }) => bot && typeof anchors.levels[bot] !== "number") && "unknown_bot",
  ]);
}

export function isClearWin(game: Played, anchors: Anchors): boolean {
  return resultOf(game) === "won" && !reasonsUnrated(game, anchors).length;
}

/** Games must be added from the oldest to the newest. */
export function withGame(before: Standing, game: Played, anchors: Anchors): Standing {
  const result = resultOf(game);
  if (!result) return before;
  const counted = {
    ...before,
    played: before.played + 1,
    won: before.won + Number(result !== "lost"),
    fairWins: before.fairWins + game.winners.length / game.seats.length,
    unaided: game.unrated.length ? before.unaided : [...before.unaided, game.id].slice(-GAMES_TO_REVIEW),
  };
  if (reasonsUnrated(game, anchors).length) return counted;
  const rated = withRating(counted, game, anchors);
  return result === "won" ? withClearWin(rated, game, anchors) : rated;
}

const levelsIn = (game: Played) => present(opponentsIn(game).map(({ bot }) => bot));

function withRating(before: Standing, game: Played, anchors: Anchors): Standing {
  const [own] = game.own;
  const scores = [game.scores[own], ...game.scores.filter((_, seat) => seat !== own)];
  const rating = ratingAfter(ratingOf(before), anchors, levelsIn(game), scores);
  return { ...before, rated: before.rated + 1, ratings: [...before.ratings, rating].slice(-RATINGS_KEPT) };
}

function withClearWin(before: Standing, game: Played, anchors: Anchors): Standing {
  const names = present(opponentsIn(game).map(({ name }) => characterNamed(name)?.name));
  const beaten = [...new Set([...before.beaten, ...names])];
  return {
    ...before,
    beaten,
    climbedIn: beaten.length > before.beaten.length ? game.id : before.climbedIn,
    floor: Math.max(before.floor, Math.min(...levelsIn(game).map((level) => anchors.levels[level]))),
  };
}
