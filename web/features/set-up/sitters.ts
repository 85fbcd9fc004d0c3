/** Who is to sit at a new table: what the person has chosen, and the names and looks that follow from it. */

import { CHARACTERS } from "../../shared/cast/characters.ts";
import { COLOUR_NAMES, COLOURS } from "../../shared/cast/colours.ts";
import { portraitName } from "../../shared/cast/look-picker.tsx";
import { type ChosenLook, type Look, looksOf, PORTRAITS, type Sitter as Seen } from "../../shared/cast/looks.ts";
import { myLook } from "../../shared/cast/my-look.ts";
import { me } from "../../shared/me.ts";
import { isBlank, lookAlike } from "../../shared/names.ts";
import { recall } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import type { Schemas } from "../../shared/wire.ts";

export const PERSON = "person";
export const FRIEND = "friend";
export const USUAL_LEVEL = "casual";

/** A seat as it is chosen and remembered. Earlier releases have stored only `who` and `name`. */
export interface Sitter {
  /** A bot's level, `PERSON` or `FRIEND`. */
  who: string;
  /** As typed for a person. */
  name: string;
  /** The look of a further person at this device. The first person has the one that the browser remembers. */
  look?: ChosenLook;
  /** The bot that was chosen for this seat. It comes back when a friend gives way. */
  character?: string;
}

/** A seat as it is shown. A friend's has no name yet. */
export interface Planned extends Partial<ChosenLook> {
  name: string;
  bot?: string;
}

export const isBot = ({ who }: Sitter) => who !== PERSON && who !== FRIEND;

const levelOf = (character?: string) => CHARACTERS.find(({ name }) => name === character)?.level;

/** The bot that last had this seat, or else one of the usual level. */
export const asBot = (sitter: Sitter): Sitter => ({ ...sitter, who: levelOf(sitter.character) ?? USUAL_LEVEL });

/** Gives everyone a name, and the people a look, that nobody else at the table has. */
export function lineUp(sitters: Sitter[]): Planned[] {
  const planned: Planned[] = sitters.map(({ who, name }) => ({ name: who === PERSON ? name.trim() : "" }));
  const isFree = (wanted: string) => !planned.some(({ name }) => lookAlike(name, wanted));
  const seatsOf = (holds: (sitter: Sitter) => boolean) => [...sitters.entries()].filter(([, each]) => holds(each));

  for (const [place, [seat, sitter]] of seatsOf(({ who }) => who === PERSON).entries()) {
    const look = place ? (sitter.look ?? unusedLook([...planned, ...sitters.map((each) => each.look)])) : myLook.value;
    const offered = [place ? null : (me.value?.name ?? recall("name", "")), portraitName(look.portrait)].filter(
      (name) => name,
    ) as string[];
    planned[seat] = { ...look, name: planned[seat].name || firstFree(offered, isFree) };
  }
  for (const [seat, { who, character }] of seatsOf(isBot))
    if (character && levelOf(character) === who && isFree(character)) planned[seat] = { name: character, bot: who };
  for (const [seat, { who }] of seatsOf(isBot)) {
    const names = CHARACTERS.filter(({ level }) => level === who).map(({ name }) => name);
    if (!planned[seat].bot) planned[seat] = { name: firstFree(names, isFree), bot: who };
  }
  return planned;
}

/** "Rusty 2" comes when every one of the names is taken. */
function firstFree(names: string[], isFree: (name: string) => boolean, round = 1): string {
  const numbered = names.map((name) => (round > 1 ? `${name} ${round}` : name));
  return numbered.find(isFree) ?? firstFree(names, isFree, round + 1);
}

/** A look that nobody at a table or in a group is drawn with. */
export function lookBeside(others: Seen[]): ChosenLook {
  return unusedLook(looksOf(others).map(asChosen));
}

/** A drawn look, with its colour under the name that the server and the pickers use. */
export function asChosen({ portrait, colour }: Look): ChosenLook {
  return { portrait, colour: Object.entries(COLOURS).find(([, value]) => value === colour)?.[0] ?? "" };
}

function unusedLook(others: (Partial<ChosenLook> | undefined)[]): ChosenLook {
  const unused = (all: string[], part: "portrait" | "colour") =>
    all.find((each) => !others.some((other) => other?.[part] === each)) ?? all[0];
  return { portrait: unused(PORTRAITS, "portrait"), colour: unused(COLOUR_NAMES, "colour") };
}

/** The seats as the server wants them. */
export function wantedSeats(sitters: Sitter[]): Schemas["NewSeat"][] {
  return lineUp(sitters).map(({ bot, ...seat }) =>
    bot ? { bot, character: levelOf(seat.name) && seat.name } : seat.name ? seat : {},
  );
}

/** Writes down who the bots are, so that a change at one seat changes no other. */
export function withCharacters(sitters: Sitter[]): Sitter[] {
  return lineUp(sitters).map(({ name, bot }, seat) =>
    bot ? { ...sitters[seat], character: name.replace(/ \d+$/, "") } : sitters[seat],
  );
}

export function faultInSeats(sitters: Sitter[]): { seat: number; words: string } | null {
  const names = lineUp(sitters).map(({ name }, seat) => (sitters[seat].who === PERSON ? name : ""));
  for (const [seat, name] of names.entries()) {
    if (!name) continue;
    if (isBlank(name)) return { seat, words: t("join.needsName") };
    if (names.slice(0, seat).some((other) => lookAlike(name, other)))
      return { seat, words: t("form.sameName", { name }) };
  }
  return names.some(Boolean) ? null : { seat: 0, words: t("form.needsPerson") };
}
