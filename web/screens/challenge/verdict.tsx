/** The two results, and who did better. */

import type { Challenge } from "../../features/challenge/links.ts";
import { SendButton } from "../../features/challenge/sending.tsx";
import { betterOf, MEASURES, standingOf } from "../../features/challenge/standing.ts";
import { aidsInWords, figure } from "../../features/challenge/words.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { classes } from "../../shared/controls.tsx";
import { t } from "../../shared/texts.ts";
import { Crown } from "../../table/crown.tsx";
import { looksAt } from "./looks.ts";
import type { Compared } from "./situation.ts";

export function Verdict({ challenge: { seat }, sides, played, answers }: Compared & { challenge: Challenge }) {
  const people = sides.map(({ seats }) => seats[seat]);
  const standings = sides.map(({ scores }) => standingOf(scores, seat));
  const better = betterOf(standings[0], standings[1]);
  const isYou = (side: number) => Boolean(played) && side === 0;
  const outcome = !better ? "tie" : isYou(better.side) ? "you" : "other";
  const moodOf = (side: number) => (!better || better.side === side ? "glad" : "surprised");
  return (
    <section class={classes("verdict", { won: outcome === "you" })}>
      <h2>{t(`challenge.verdict.${outcome}`, { name: people[outcome === "other" ? (better?.side ?? 1) : 1].name })}</h2>
      <table>
        <thead>
          <tr>
            <td />
            {people.map((person, side) => (
              <th key={side} scope="col">
                <div class="winners">
                  <div>
                    <InlinePortrait look={looksAt(sides, seat)[side][seat]} size={64} mood={moodOf(side)} />
                    {better?.side === side && <Crown />}
                  </div>
                </div>
                <bdi>{isYou(side) ? t("challenge.you") : person.name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {MEASURES.map((measure) => (
            <tr key={measure}>
              <th scope="row">{t(`challenge.measure.${measure}`)}</th>
              {standings.map((standing, side) => (
                <td key={side}>
                  <span class={classes({ deciding: better?.side === side && better.by === measure })}>
                    {figure(standing, measure)}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{t(`challenge.by.${better?.by ?? "nothing"}`)}</p>
      {sides.map(
        ({ aids }, side) =>
          aids.length > 0 && (
            <p key={side} class="soft">
              {t(isYou(side) ? "challenge.aids.own" : "challenge.aids", {
                name: people[side].name,
                aids: aidsInWords(aids),
              })}
            </p>
          ),
      )}
      {played && (
        <div class="buttons">
          {answers && (
            <SendButton name="answer" label={t("challenge.answer")} played={played} answers={answers} primary />
          )}
          <SendButton name="challenge" label={t("challenge.another")} played={played} />
        </div>
      )}
    </section>
  );
}
