/** A phrase travels as a code, and each reader gets their own words for it. A reaction is a picture with a name. */

import type { Mood } from "../../shared/cast/portrait.tsx";
import { t } from "../../shared/texts.ts";
import type { Said } from "../../shared/wire.ts";

export type Phrase = NonNullable<Said["phrase"]>;

/** In the order in which they are offered. */
export const PHRASES: Phrase[] = [
  ...(["thumbs_up", "laugh", "wow", "hello", "good_luck", "your_turn", "one_moment", "well_played"] as const),
  ...(["thanks", "sorry", "oops", "good_game", "again", "sad", "thinking", "party"] as const),
];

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
  return phrase && PHRASES.includes(phrase) ? t(`talk.phrase.${phrase}`) : (text ?? "…");
}
