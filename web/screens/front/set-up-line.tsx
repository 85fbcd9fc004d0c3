import { Faces } from "../../features/set-up/faces.tsx";
import { rulesInBrief } from "../../features/set-up/fields.tsx";
import { FRIEND, isBot, lineUp, PERSON, type Sitter } from "../../features/set-up/sitters.ts";
import { present } from "../../shared/lists.ts";
import { listed, t } from "../../shared/texts.ts";
import type { Offered, Options } from "../../shared/wire.ts";

/** The whole set-up at a glance: the others' portraits, who they are, and the rules. */
export function SetUpLine({ offered, options, seated }: { offered: Offered; options: Options; seated: Sitter[] }) {
  const planned = lineUp(seated);
  const own = seated.findIndex(({ who }) => who === PERSON);
  const friends = seated.filter(({ who }) => who === FRIEND).length;
  const bots = seated.filter(isBot);
  const level = bots.every(({ who }) => who === bots[0].who) ? bots[0]?.who : "mixed";
  const others = present([
    ...planned.map(({ name }, seat) => seat !== own && seated[seat].who === PERSON && name),
    friends > 0 && t("form.friends", { count: friends }),
    bots.length > 0 && t(`form.bots.${level}`, { count: bots.length }),
  ]);
  return (
    <summary data-key="set-up">
      <Faces of={planned} without={own} />
      <span class="words">
        <span class="unseen">{t("form.setUp")}: </span>
        <strong>{listed(others)}</strong> <span class="soft">{rulesInBrief(offered, options)}</span>
      </span>
    </summary>
  );
}
