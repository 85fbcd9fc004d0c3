/** Introduces a bot: its portrait, its level, and a line on how it plays. */

import { t } from "../texts.ts";
import { type Character, characterNamed } from "./characters.ts";
import { lookOf } from "./looks.ts";
import { InlinePortrait } from "./portrait.tsx";

/** A bot from an earlier release has no character, and gets the line for its level. */
export function aboutBot(name: string, level: string): string {
  const character = characterNamed(name);
  return t(character?.level === level ? `cast.about.${character.name}` : `sitter.${level}.about`);
}

export function CharacterCard({ name, level }: Character) {
  return (
    <span class="character-card">
      <span aria-hidden="true">
        <InlinePortrait look={lookOf({ name, bot: level })} size={64} />
      </span>
      <span>
        <strong>{name}</strong> <span class="character-level">{t(`sitter.${level}`)}</span>{" "}
        <span class="soft">{aboutBot(name, level)}</span>
      </span>
    </span>
  );
}
