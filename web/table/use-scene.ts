/** A frame, with the choice that is being made in it. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Action } from "../shared/controls.tsx";
import { useNoReload } from "../shared/release.ts";
import { t } from "../shared/texts.ts";
import type { Advice, View } from "../shared/wire.ts";
import { restOfPlan } from "./advice.ts";
import { complain, READING_TIME } from "./complaints.ts";
import type { GamePage, Scene } from "./game.ts";
import { newsIn, type Picture } from "./model/playback.ts";
import { useStepQueue } from "./use-step-queue.ts";

export interface Choice {
  /** A draft lasts as long as this stays the same. */
  name: string;
  legal: string[];
  send(step: string): void;
  /** The step that is on its way. */
  sent?: string | null;
  /** Asks the coach. */
  advise?(): Promise<Advice>;
  /** Whether others can see the screen, so that the coach must keep its reasons. */
  isWatched?: boolean;
  /** Stands in place of any reason why something cannot be played. */
  nudge?: string;
}

export interface Frame {
  picture: Picture;
  names: string[];
  choice?: Choice;
  /** Whom the status is for, where several people share the screen. */
  addressee?: string;
  isPicture?: boolean;
  isHandOnly?: boolean;
  /** A step or a hint to mark, where the coach was asked by other means than a `choice`. */
  advised?: string | Advice;
  /** Buttons besides the game's own. */
  actions?: Action[];
}

interface Draft {
  choice: string;
  parts: object;
  /** It stands until the choice is changed. */
  advice?: Advice;
  /** The picture on show when it was made. */
  over: Picture;
}

interface Staged {
  scene: Scene<View, object> | null;
  draft: Draft | null;
  /** Why the last touch did nothing. */
  explanation: string | null;
  askCoach(): Promise<void>;
}

export type Onlooker = "spectator" | "television" | "replay";

const WHY_NOT_FOR = { spectator: "board.watching", television: "board.watching", replay: "replay.nudge" };

export function useScene(game: GamePage, frame: Frame | null, onlooker?: Onlooker): Staged {
  const [kept, setDraft] = useState<Draft | null>(null);
  const [explained, setExplained] = useState<{ words: string; occasion: unknown[] } | null>(null);
  const choice = frame?.choice;
  const view = frame?.picture.view;
  const draft = useMemo(
    () => (kept?.choice === choice?.name ? kept : kept && choice && view ? carriedOn(game, kept, choice, view) : null),
    [kept, choice?.name, view],
  );
  const queue = useStepQueue(view, choice?.sent ? undefined : choice);
  const sent = choice?.sent ?? queue.due;
  const openChoice = useRef<string | undefined>(undefined);
  openChoice.current = sent ? undefined : choice?.name;
  useNoReload(Object.keys(draft?.parts ?? {}).length > 0);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setExplained(null), READING_TIME);
    return () => clearTimeout(timer);
  }, [explained]);

  const revise = (parts: object, advice?: Advice) => {
    if (frame && choice && choice.name === openChoice.current)
      setDraft({ choice: choice.name, parts, advice, over: frame.picture });
  };
  const askCoach = async () => {
    const advice = await choice?.advise?.().catch(complain);
    if (advice && frame) revise(game.coaching.draftOf(advice.step, frame.picture.view), advice);
  };
  if (!frame) return { scene: null, draft, explanation: null, askCoach };

  // A reason may name a secret, so it goes in the same drawing as the picture that it was about.
  const occasion = [frame.picture, draft, openChoice.current];
  const explanation = explained?.occasion.every((part, index) => part === occasion[index]) ? explained.words : null;
  const picture = draft?.over === frame.picture ? { ...frame.picture, before: null } : frame.picture;
  const nudge = onlooker ? t(WHY_NOT_FOR[onlooker]) : choice?.nudge;
  const advised = sent ? null : (draft?.advice ?? frame.advised ?? null);
  const advice = typeof advised === "string" ? null : advised;
  const scene: Scene<View, object> = {
    ...picture,
    events: newsIn(picture),
    names: frame.names,
    legal: choice && !sent ? choice.legal : [],
    sent,
    advised: typeof advised === "string" ? advised : (advised?.step ?? null),
    advice,
    isPicture: Boolean(frame.isPicture),
    isHandOnly: Boolean(frame.isHandOnly),
    draft: { ...(sent && game.coaching.draftOf(sent, picture.view)), ...draft?.parts },
    revise: (parts) => revise(parts),
    send: (step, following) => sent || queue.send(step, following),
    explain: (reason) => setExplained({ words: sent ? t("step.sent") : (nudge ?? reason), occasion }),
  };
  return { scene, draft, explanation, askCoach };
}

/** The coach's plan stays on the board for as long as the player follows it. */
function carriedOn(game: GamePage, kept: Draft, choice: Choice, view: View): Draft | null {
  const since = view.history.slice(kept.over.view.history.length);
  const taken = since.flatMap((event) => ("step" in event ? [event.step] : []));
  const advice = kept.advice && restOfPlan(kept.advice, taken);
  if (!advice || !choice.legal.includes(advice.step)) return null;
  return { choice: choice.name, parts: game.coaching.draftOf(advice.step, view), advice, over: kept.over };
}
