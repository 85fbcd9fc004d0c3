/** Introduces a bot: its portrait, its level, and a line on how it plays. */

import { t } from "../texts.ts";
import { characterNamed } from "./characters.ts";
import { type Look, lookOf } from "./looks.ts";
import { InlinePortrait, type Mood } from "./portrait.tsx";

/** A bot from an earlier release has no character, and gets the line for its level. */
export function aboutBot(name: string, level: string): string {
  const character = characterNamed(name);
  return t(character?.level === level ? `cast.about.${character.name}` : `sitter.${level}.about`);
}

interface CardProps {
  name: string;
  level: string;
  /** As it looks at its table. */
  look?: Look;
  mood?: Mood;
}

export function CharacterCard({ name, level, look = lookOf({ name, bot: level }), mood }: CardProps) {
  return (
    <span class="character-card">
      <span aria-hidden="true">
        <InlinePortrait look={look} size={64} mood={mood} />
      </span>
      <span>
        <strong>{name}</strong> <span class="character-level">{t(`sitter.${level}`)}</span>{" "}
        <span class="soft">{aboutBot(name, level)}</span>
      </span>
    </span>
  );
}
