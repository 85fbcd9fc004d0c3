/** Words for a key that the legal steps rule out, where the board or the dice show the cause. The server words the rest. */

import { last } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Wanted } from "../../table/keypad.tsx";
import { COLOURS, WHITE } from "./pieces.ts";
import { isBet, rollsIn } from "./spelling.ts";
import type { Disc, UitbrekersView } from "./types.ts";
import { colourName } from "./words.ts";

function because(code: string, colour: string): string {
  return t(`uitbrekers.because.${code}`, { disc: colourName(colour), die: colourName(colour) });
}

export function whyNot(keys: string[], { view, legal }: Wanted<UitbrekersView>): string | null {
  const [verb, disc] = (last(keys) ?? "").split(" ") as [string, Disc];
  if (isBet(legal[0])) return COLOURS.includes(verb as Disc) ? t("companion.twice", { key: colourName(verb) }) : null;

  const isInBoat = view.boats.flat().includes(disc);
  const isCovered = view.path.some(({ discs }) => discs.slice(0, -1).includes(disc));
  if (verb === "roll" && view.phase === "moving") return t("uitbrekers.because.dice_left");
  if (verb === "roll" && isInBoat) return because("die_of_boarded_disc", disc);
  if (verb === "roll" && isCovered) return because("die_of_covered_disc", disc);
  if (verb !== "move" && verb !== "back") return null;
  if (view.phase !== "moving") return rollsIn(keys).size ? null : t("uitbrekers.because.take_first");

  const die = verb === "move" ? disc : WHITE;
  const rolled = view.dice.find((taken) => taken.die === die);
  if (!rolled || rolled.played) return because(rolled ? "die_played" : "die_not_taken", die);
  return because(isInBoat ? "disc_in_boat" : isCovered ? "disc_covered" : "disc_in_prison", disc);
}
