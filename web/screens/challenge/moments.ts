/** What each of the two boards shows at one place of the comparison. */

import type { Attempt, Comparison } from "../../features/challenge/links.ts";
import { api } from "../../shared/api.ts";
import { last, present } from "../../shared/lists.ts";
import { capitalised, t } from "../../shared/texts.ts";
import type { Advice, Schemas, View } from "../../shared/wire.ts";
import type { GamePage } from "../../table/game.ts";

type Move = Schemas["ComparedMove"];

/** A position as the person's seat saw it. Without a move, its round or its game is over. */
export interface Moment {
  view: View;
  move?: Move;
  /** The move, in the form in which a board marks a hint. */
  mark?: Advice;
}

export interface Games {
  game: GamePage;
  sides: Attempt[];
  seat: number;
  comparison: Comparison;
}

/** The place after the last pair of moves has the two endings. */
export async function momentAt({ game, sides, seat, comparison }: Games, place: number, side: number): Promise<Moment> {
  const viewBefore = async ({ after }: Move) => (await api.position(sides[side].record, after, [seat])).views[0];
  const [moves, end] = [comparison.moves.map((pair) => pair[side]), comparison.ends[side]];
  const move = moves[place];
  if (move)
    return { view: await viewBefore(move), move, mark: markOf(game, move, comparison.moves[place][1 - side], end) };
  const [latest, next] = [last(present(moves.slice(0, place))), present(moves.slice(place))[0]];
  if (!latest || !next) return { view: end };
  const [before, after] = await Promise.all([latest, next].map(viewBefore));
  return { view: game.interlude(before, after) ?? after };
}

/** Of several steps, the mark goes to one that the other game did not take. */
function markOf(game: GamePage, { after, steps }: Move, other: Move | null, end: View): Advice {
  const events = end.history.filter((event) => "step" in event).slice(after, after + steps.length);
  const step = steps.find((each) => !other?.steps.includes(each)) ?? steps[0];
  return { step, reason: "", facts: {}, landings: game.coaching.landingsOf?.(events as View["history"]) };
}

export function momentInWords(game: GamePage, { view, move }: Moment, names: string[]): string {
  if (!move) return view.is_over ? t("challenge.over") : game.interludeTitle(view);
  const { stepInWords, planInWords } = game.coaching;
  const plan = move.steps.length > 1 && planInWords?.(move.steps);
  const words = capitalised(plan || move.steps.map(stepInWords).join(". "));
  return move.seat === view.seat ? words : t("challenge.move", { name: names[move.seat], words });
}
