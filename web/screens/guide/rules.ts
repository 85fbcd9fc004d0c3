/**
 * How a guide's rules relate to those that the person has set up.
 * An option with choices changes what a move does, so each choice has a guide. An option with numbers only changes amounts.
 */

import { usualRules } from "../../features/set-up/fields.tsx";
import { recall } from "../../shared/storage.ts";
import { listed, t } from "../../shared/texts.ts";
import type { Offered, Options } from "../../shared/wire.ts";
import type { Guide } from "../../table/game.ts";

/** The guide's rules, as its rules page shows them. That it is cut short is no house rule. */
export function rulesShown(offered: Offered, guide: Guide): Options {
  return { ...usualRules(offered), ...guide.options };
}

/** What a real game must have, to go as the guide has taught. */
export function rulesTaught(offered: Offered, guide: Guide): Options {
  const shown = rulesShown(offered, guide);
  const choices = offered.options.filter(({ type }) => type === "choice");
  return Object.fromEntries(choices.map(({ name }) => [name, shown[name]]));
}

/** A sentence on the house rules that the person has set and the guide does not follow, if there are any. */
export function rulesLeftOut(offered: Offered, guide: Guide): string | null {
  const [usual, taught] = [usualRules(offered), rulesTaught(offered, guide)];
  const chosen = { ...usual, ...recall<Options>(`options.${offered.name}`, {}) };
  const names = Object.keys(usual).filter((name) => !(name in taught) && String(chosen[name]) !== String(usual[name]));
  const rules = listed(names.map((name) => t("lesson.rule", { name: t(`${offered.name}.option.${name}`) })));
  return names.length ? t("lesson.leftOut", { rules }) : null;
}
