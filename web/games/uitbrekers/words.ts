/** Pieces, places and steps in words. */

import { last, present } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import { COLOURS, partsOf } from "./pieces.ts";
import type { Boats, Disc, Move, UitbrekersView } from "./types.ts";

export function colourName(colour: string): string {
  return t(`uitbrekers.colour.${colour}`);
}

export function betInWords(bet: Boats): string {
  return bet
    .map((crew, boat) => `${t("uitbrekers.boat", { boat: boat + 1 })}: ${listed(crew.map(colourName))}`)
    .join("; ");
}

/** For the scoring, where every boat and every bet is open. */
export function crewsInWords(crews: string[][]): string {
  return `${crews.map((crew, boat) => t("uitbrekers.result.crew", { crew: listed(crew), boat: boat + 1 })).join("; ")}.`;
}

export function stepInWords(step: string): string {
  const [kind, groups] = partsOf(step);
  return kind === "bet"
    ? betInWords(groups)
    : t(`uitbrekers.step.${kind}`, { colours: listed(groups[0].map(colourName)) });
}

/** "pull Blue back, then move Red, then Green". A move after a move needs no verb of its own. */
export function planInWords(steps: string[]): string {
  // Each move has its own verb. German and Dutch put it last, so a colour without one would seem to share a pull's.
  return steps
    .map((step) => step.split(" "))
    .map(([kind, disc]) => t(`uitbrekers.plan.${kind}`, { colours: colourName(disc) }))
    .reduce((first, next) => t("uitbrekers.plan.then", { first, next }));
}

/** Where a disc is, and what lies on it. */
export function whereIs(view: UitbrekersView, disc: Disc): string {
  const colour = colourName(disc);
  const stack = view.path.find(({ discs }) => discs.includes(disc));
  const boat = view.boats.findIndex((crew) => crew.includes(disc));
  if (!stack)
    return boat < 0 ? t("uitbrekers.where.cell", { colour }) : t("uitbrekers.where.boat", { colour, boat: boat + 1 });
  const above = stack.discs.slice(stack.discs.indexOf(disc) + 1).map(colourName);
  return t(above.length ? "uitbrekers.where.under" : "uitbrekers.where.field", {
    colour,
    field: stack.field,
    above: listed(above),
  });
}

export function moveInWords(view: UitbrekersView, { disc, to, boat }: Move): string {
  const covers = last(view.path.find(({ field }) => field === to)?.discs ?? []);
  const inPrison = view.boats.flat().length === COLOURS.length - 2 ? "last" : "cell";
  const where = boat ? "boat" : !to ? inPrison : covers ? "onto" : "field";
  const lands = t(`uitbrekers.lands.${where}`, { boat: boat ?? 0, field: to, covers: covers && colourName(covers) });
  return `${whereIs(view, disc)}: ${lands}`;
}

export function islandInWords({ options }: UitbrekersView): string {
  return t("uitbrekers.island", { fields: options.path_length, values: options.boat_values.join(", ") });
}

/** A line or two under a die, for a phone that does not show the path. */
export function placeInBrief(view: UitbrekersView, disc: Disc): string[] {
  const stack = view.path.find(({ discs }) => discs.includes(disc));
  const boat = view.boats.findIndex((crew) => crew.includes(disc)) + 1;
  const isCovered = stack && last(stack.discs) !== disc;
  return present([fieldInBrief(stack?.field ?? 0, boat), isCovered && t("uitbrekers.brief.covered")]);
}

export function landingInBrief(view: UitbrekersView, { to, boat }: Move): string[] {
  const covers = last(view.path.find(({ field }) => field === to)?.discs ?? []);
  return present([fieldInBrief(to, boat), covers && t("uitbrekers.brief.onto", { covers: colourName(covers) })]);
}

function fieldInBrief(field: number, boat: number | null): string {
  if (boat) return t("uitbrekers.boat", { boat });
  return field ? t("uitbrekers.brief.field", { field }) : t("uitbrekers.brief.cell");
}
