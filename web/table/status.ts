/** The sentences above the board. */

import { present } from "../shared/lists.ts";
import { t } from "../shared/texts.ts";
import type { Advice } from "../shared/wire.ts";
import { advisedInWords, reasonInWords, stepsInWords } from "./advice.ts";
import type { GamePage } from "./game.ts";
import { verdict } from "./result.tsx";
import type { Frame } from "./use-scene.ts";

/** What the game asks for, or how it has ended. */
export function gameStatus(frame: Frame | null, wanted: (string | undefined)[], isInSuspense: boolean): string[] {
  if (!frame?.picture.view.is_over) return present(wanted);
  return [isInSuspense ? t("result.coming") : verdict(frame.picture.view, frame.names)];
}

/** Says whom the sentences are for, where that is not plain. */
export function addressed([first, ...more]: string[], frame: Frame | null, isSpectators: boolean): string[] {
  return present([
    isSpectators && frame && !frame.picture.view.is_over && t("board.watching"),
    frame?.addressee ? t("addressed", { name: frame.addressee, sentence: first }) : first,
    ...more,
  ]);
}

/** A reason and the chances come from the seat's secrets, and may give them away. */
export function adviceInWords(game: GamePage, advice: Advice, { names, choice, addressee = "" }: Frame): string[] {
  const button = t(`${game.name}.secret.show`, { name: addressee });
  const [step, reason] = choice?.isWatched
    ? [stepsInWords(game, advice), t("coach.reasonKept", { button })]
    : [advisedInWords(game, advice), reasonInWords(game, advice, names)];
  return [t("coach.step", { step }), reason];
}
