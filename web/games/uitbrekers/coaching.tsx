/** De Uitbrekers, as the coach speaks of it. */

import { Fragment } from "preact";
import { percent, t } from "../../shared/texts.ts";
import type { Schemas } from "../../shared/wire.ts";
import type { Coaching } from "../../table/game.ts";
import { InlineToken } from "./art/tokens.tsx";
import { partsOf } from "./pieces.ts";
import type { Draft, UitbrekersView } from "./types.ts";
import { colourName, planInWords, stepInWords } from "./words.ts";

export const coaching: Coaching<UitbrekersView, Draft> = {
  stepInWords,
  planInWords,
  Tells,

  landingsOf: (events) => events.filter(({ type }) => type === "move" || type === "back"),

  blanks(facts) {
    const discs = ["disc", "held"].filter((fact) => fact in facts);
    return Object.fromEntries(discs.map((fact) => [fact, colourName(String(facts[fact]))]));
  },

  draftOf(step) {
    const [kind, groups] = partsOf(step);
    if (kind === "bet") return { berths: groups.flat() };
    return kind === "take" ? { dice: groups[0] } : { white: kind === "back" };
  },
};

function Tells({ tells, goTo }: { tells: Schemas["UitbrekersTell"][]; goTo: (steps: number) => void }) {
  return (
    <>
      <h2>{t("uitbrekers.tells")}</h2>
      <p class="soft">{t("uitbrekers.tells.about")}</p>
      {tells.map(({ race, discs, giveaways }) => (
        <Fragment key={race}>
          {tells.length > 1 && <h3>{t("uitbrekers.tells.race", { number: race })}</h3>}
          <table class="tells">
            <tbody>
              {[...discs]
                .sort((a, b) => a.boat - b.boat)
                .map((told) => (
                  <Guess key={told.disc} {...told} />
                ))}
            </tbody>
          </table>
          {giveaways.map(({ number, step, disc, before, after }) => (
            <button key={number} type="button" class="moment" onClick={() => goTo(number)}>
              {t("uitbrekers.tells.giveaway", {
                step: stepInWords(step),
                colour: colourName(disc),
                before: percent(before),
                after: percent(after),
              })}
            </button>
          ))}
        </Fragment>
      ))}
    </>
  );
}

function Guess({ disc, boat, odds }: Schemas["UitbrekersDiscOdds"]) {
  return (
    <tr>
      <th scope="row">
        <InlineToken colour={disc} label={colourName(disc)} />
      </th>
      <td>{t("uitbrekers.boat", { boat })}</td>
      <td>
        <progress value={odds[boat - 1]} aria-hidden="true" />
      </td>
      <td>{percent(odds[boat - 1])}</td>
    </tr>
  );
}
