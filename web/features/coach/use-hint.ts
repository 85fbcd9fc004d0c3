/** The coach's hint for a record's position. */

import { useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import { t } from "../../shared/texts.ts";
import type { Advice, GameRecord, View } from "../../shared/wire.ts";
import { advisedInWords, reasonInWords } from "../../table/advice.ts";
import { complain } from "../../table/complaints.ts";
import type { GamePage } from "../../table/game.ts";

/** Through one seat's eyes there is a hint only for that seat: a reason may name its secrets. */
export function useHint(game: GamePage, record: GameRecord, steps: number, view: View | undefined) {
  const [got, setGot] = useState<{ view: View; advice: Advice } | null>(null);
  const ask = () =>
    view && api.recordHint(record, steps, view.seat ?? undefined).then((advice) => setGot({ view, advice }), complain);
  if (!got || got.view !== view) return { ask, words: null };
  const name = record.players[Number(view.actor)];
  const step = advisedInWords(game, got.advice);
  const words = [t("replay.hint", { name, step }), reasonInWords(game, got.advice, record.players)];
  return { ask, words, advice: got.advice };
}
