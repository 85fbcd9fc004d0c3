import { InlinePortrait, type Mood } from "../../shared/cast/portrait.tsx";
import { lettersOf } from "../../shared/letters.ts";
import type { Place, Spoken } from "./places.ts";

/** Someone without a seat, such as a spectator, gets their first letter. */
export function SpeakerFace({ place, line, mood }: { place: Place; line: Spoken; mood?: Mood }) {
  const look = place.lookOf?.(line);
  if (look) return <InlinePortrait look={look} size={32} mood={mood} />;
  return <span class="initial" aria-hidden="true" data-letter={lettersOf(line.name)[0]} />;
}
