/** A phrase travels as a code, and each reader gets their own words for it. A reaction is a picture with a name. */

import type { Mood } from "../../shared/cast/portrait.tsx";
import { t } from "../../shared/texts.ts";
import type { Said } from "../../shared/wire.ts";

export type Phrase = NonNullable<Said["phrase"]>;

/** In the order in which they are offered. */
export const PICTURES: Record<Phrase, string | null> = {
  thumbs_up: "👍",
  laugh: "😄",
  wow: "😮",
  hello: null,
  good_luck: null,
  your_turn: null,
  one_moment: null,
  well_played: null,
  thanks: null,
  sorry: null,
  oops: null,
  good_game: null,
  again: null,
  sad: "😢",
  thinking: "🤔",
  party: "🎉",
};

/** The speaker's portrait makes a face to go with these. */
export const MOODS: Partial<Record<Phrase, Mood>> = {
  thumbs_up: "glad",
  laugh: "glad",
  party: "glad",
  wow: "surprised",
  oops: "worried",
  sorry: "worried",
  sad: "sad",
};

export function inWords({ phrase, text }: Pick<Said, "phrase" | "text">): string {
  // A newer server may know a phrase that this page does not.
  return phrase && phrase in PICTURES ? t(`talk.phrase.${phrase}`) : (text ?? "…");
}
