/** One try at a puzzle: the steps chosen so far, the table after them, and the verdict once the answer is whole. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Puzzle, withAnswer } from "../../features/puzzles/puzzle.ts";
import { api } from "../../shared/api.ts";
import { realClock } from "../../shared/clock.ts";
import { useFetched } from "../../shared/hooks.ts";
import { paced } from "../../shared/settings.ts";
import { delayInWords } from "../../shared/trouble.tsx";
import type { GameEvent, View } from "../../shared/wire.ts";
import type { GamePage } from "../../table/game.ts";
import { newsIn, type Picture } from "../../table/model/playback.ts";
import type { Choice } from "../../table/use-scene.ts";

/** The puzzle's position, as its seat sees it. */
export interface Opening {
  view: View;
  legal: string[];
}

interface Reached {
  answer: string[];
  picture: Picture;
  /** Empty once the answer is whole. */
  legal: string[];
}

/** In milliseconds. A right answer stays on the board for as long as a move does in a game, but no longer than this. */
const LONGEST_REST = 1200;

export function useAttempt(game: GamePage, puzzle: Puzzle, opening: Opening) {
  const start = useMemo(
    () => ({ answer: [], picture: { view: opening.view, before: null }, legal: opening.legal }),
    [],
  );
  const [wanted, setWanted] = useState<{ number: number; from: Reached; step?: string }>({ number: 0, from: start });
  const { number, from, step } = wanted;
  const stepping = useFetched(async () => step && reach(game, puzzle, from, step), number);
  const now = (stepping.isCurrent && stepping.value) || from;
  const isWhole = now.legal.length === 0;
  const judging = useFetched(async () => (isWhole ? puzzle.judge(now.answer) : null), `${number} ${isWhole}`);

  const [restedAt, setRestedAt] = useState<Reached | null>(null);
  const skipRest = () => setRestedAt(now);
  useLayoutEffect(() => (isWhole ? realClock.after(paced(restOf(game, now.picture)), skipRest) : undefined), [now]);

  const choice: Choice = {
    name: `${number - (now === from && step ? 1 : 0)}`,
    legal: now.legal,
    send: (chosen) => setWanted({ number: number + 1, from: now, step: chosen }),
    sent: now === from ? step : null,
  };
  return {
    start: start.picture,
    answer: now.answer,
    picture: now.picture,
    choice: isWhole ? undefined : choice,
    verdict: (judging.isCurrent && judging.value) || null,
    hasRested: restedAt === now,
    skipRest,
    startOver: () => setWanted({ number: number + 1, from: start }),
    notice: delayInWords(stepping) ?? delayInWords(judging),
  };
}

async function reach(game: GamePage, puzzle: Puzzle, from: Reached, step: string): Promise<Reached> {
  const answer = [...from.answer, step];
  const record = withAnswer(puzzle.record, answer);
  const { views, legal } = await api.position(record, record.steps.length, [puzzle.seat]);
  const [before, view] = [from.picture.view, views[0]];
  // The end of a race would turn the secrets over, and how it happened to come out says nothing about the choice.
  if (view.is_over || game.interlude(before, view))
    return { answer, picture: { view: before, before: null }, legal: [] };
  return { answer, picture: { view, before }, legal: puzzle.advice.plan ? legal : [] };
}

function restOf(game: GamePage, picture: Picture): number {
  const rests = (newsIn(picture) as GameEvent[]).map((event) => game.beat(event, picture.view).rest);
  return Math.min(LONGEST_REST, Math.max(0, ...rests));
}
