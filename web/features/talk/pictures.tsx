/** The phrases that are said with a picture. They are drawn here, as each system's emoji look different or are missing. */

import type { ComponentChildren } from "preact";
import type { Phrase } from "./phrases.ts";

const face = (features: ComponentChildren) => (
  <>
    <circle cx={16} cy={16} r={14} fill="var(--sand)" />
    {features}
  </>
);
const eyes = <path d="M11 12v2m10-2v2" stroke-width={3} />;

const DRAWINGS: Partial<Record<Phrase, ComponentChildren>> = {
  thumbs_up: (
    <>
      <path d="M10 15l5-7V3c5 0 6 4 4 10h7q4 1 3 5l-2 8q-1 3-4 3H10z" fill="var(--sand)" />
      <path d="M3 14h7v15H3z" fill="var(--sea)" />
    </>
  ),
  laugh: face(
    <>
      <path d="M8 13q3-4 5 0m6 0q2-4 5 0" />
      <path d="M9 18h14c-1 10-13 10-14 0z" fill="var(--buoy)" />
    </>,
  ),
  wow: face(
    <>
      {eyes}
      <ellipse cx={16} cy={22} rx={3} ry={4} fill="var(--night)" />
    </>,
  ),
  sad: face(
    <>
      {eyes}
      <path d="M11 24q5-6 9 0" />
      <path d="M25 16c-7 10 7 10 0 0z" fill="var(--foam)" stroke-width={1.5} />
    </>,
  ),
  thinking: face(
    <>
      <path d="M12 14v1m10-1v1" stroke-width={3} />
      <path d="M8 11h6m4-2q3-3 6 0M12 23l8-2" />
    </>,
  ),
  party: (
    <>
      <path d="M3 29l6-18 12 12z" fill="var(--buoy)" />
      <path d="M15 11q4-3 2-8m4 14q4-3 8-1" stroke="var(--sea)" stroke-width={3} />
      <path d="M25 3l4 4-4 4-4-4z" fill="var(--gold)" stroke-width={1.5} />
    </>
  ),
};

export function hasPicture(phrase: Phrase): boolean {
  return phrase in DRAWINGS;
}

/** Without a `label`, its button has one. */
export function PhrasePicture({ phrase, label }: { phrase: Phrase; label?: string }) {
  return (
    <svg class="phrase-picture" viewBox="0 0 32 32" role="img" aria-label={label} aria-hidden={!label || undefined}>
      {DRAWINGS[phrase]}
    </svg>
  );
}
