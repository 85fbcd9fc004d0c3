/** A challenge before it is played. Of the challenger's game it shows only the result that is to be beaten. */

import { type Attempt, type Challenge, received } from "../../features/challenge/links.ts";
import { SendButton } from "../../features/challenge/sending.tsx";
import { MEASURES, standingOf } from "../../features/challenge/standing.ts";
import { aidsInWords, figure, inGamesWords } from "../../features/challenge/words.ts";
import { dayInWords } from "../../features/daily/words.ts";
import { journalTrouble } from "../../features/journal/database.ts";
import { Poster } from "../../features/seats/poster.tsx";
import { houseRulesInWords } from "../../features/set-up/fields.tsx";
import { useOpening } from "../../features/set-up/opening.tsx";
import { ownSitter } from "../../features/set-up/quick-start.ts";
import { wantedSeats } from "../../features/set-up/sitters.ts";
import { api } from "../../shared/api.ts";
import { lookOf, looksOf } from "../../shared/cast/looks.ts";
import { InlinePortrait } from "../../shared/cast/portrait.tsx";
import { Alarm, Button, Sentences } from "../../shared/controls.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { t } from "../../shared/texts.ts";
import type { Compared, Situation } from "./situation.ts";

interface Props {
  situation: Exclude<Situation, Compared>;
}

export function Invitation({ situation }: Props) {
  const { game, options, seat, attempts } = situation.challenge;
  const [sender, challenger] = [...attempts].reverse();
  const [{ name }, standing] = [sender.seats[seat], standingOf(sender.scores, seat)];
  const offered = useFetched(api.catalogue).value?.games.find((each) => each.name === game);
  const houseRules = offered ? houseRulesInWords(offered, options) : [];
  const title = situation.is === "own" ? "own" : challenger ? "answer" : "challenge";
  return (
    <section class="new-table invitation">
      <Poster game={game} />
      <InlinePortrait look={lookOf(sender.seats[seat])} size={84} mood="sly" />
      <h2>{t(`challenge.title.${title}`, { name, challenger: challenger?.seats[seat].name })}</h2>
      <p>
        <Sentences of={[inGamesWords(game, "challenge.same"), t(`challenge.beat.${title}`)]} />
      </p>
      <dl class="to-beat">
        {MEASURES.map((measure) => (
          <div key={measure}>
            <dt>{t(`challenge.measure.${measure}`)}</dt>
            <dd>{figure(standing, measure)}</dd>
          </div>
        ))}
      </dl>
      {sender.aids.length > 0 && <p class="soft">{t("challenge.aids", { name, aids: aidsInWords(sender.aids) })}</p>}
      <Opponents seats={sender.seats} />
      {houseRules.length > 0 && (
        <p class="soft">
          <strong>{t("form.houseRules")}</strong>
          <br />
          <Sentences of={houseRules} />
        </p>
      )}
      <NextStep situation={situation} />
      {journalTrouble.value && <p class="caution">{t("challenge.noStorage")}</p>}
    </section>
  );
}

function Opponents({ seats }: Pick<Attempt, "seats">) {
  const looks = looksOf(seats);
  return (
    <ul class="opponents" aria-label={t("challenge.opponents")}>
      {seats.map(
        ({ name, bot }, seat) =>
          bot && (
            <li key={seat}>
              <InlinePortrait look={looks[seat]} size={44} />
              <strong>{name}</strong> <span class="soft">{t(`sitter.${bot}`)}</span>
            </li>
          ),
      )}
    </ul>
  );
}

function NextStep({ situation }: Props) {
  const { challenge } = situation;
  switch (situation.is) {
    case "invited":
      return <Accepting {...situation} />;
    case "playing":
      return (
        <div class="buttons begin">
          <a class="button primary" data-key="carry-on" href={`#/table/${situation.table}`}>
            {t("front.continue")}
          </a>
        </div>
      );
    case "daily": {
      const play = () =>
        received.keep(challenge).then(() => location.assign(`#/daily/${challenge.game}/${situation.day}`));
      return (
        <>
          <div class="buttons begin">
            <Button
              name="daily"
              label={t(situation.hasBegun ? "front.continue" : "challenge.daily.play")}
              press={play}
              primary
            />
          </div>
          <p class="soft">{t("challenge.daily")}</p>
        </>
      );
    }
    case "early":
      return <p class="caution">{t("challenge.early", { day: dayInWords(situation.day) })}</p>;
    case "own":
      return (
        <div class="buttons begin">
          <SendButton name="challenge" label={t("challenge.offer")} played={situation.played} primary />
        </div>
      );
  }
}

function Accepting({ challenge, hasBegunBefore }: { challenge: Challenge; hasBegunBefore: boolean }) {
  const { game, options, luck, attempts } = challenge;
  const { open, isBusy, trouble, keyField } = useOpening((table) => received.keep(challenge, { table }));
  const play = () => {
    const sitters = attempts[0].seats.map(({ name, bot }) =>
      bot ? { who: bot, name: "", character: name } : ownSitter(),
    );
    open({ game, options, luck, seats: wantedSeats(sitters) });
  };
  const look = () => received.keep(challenge, { hasLooked: true });
  const isAnswer = attempts.length > 1;
  return (
    <>
      <Alarm>{trouble}</Alarm>
      {keyField}
      <div class="buttons begin">
        <Button name="start" label={t("challenge.accept")} press={play} busy={isBusy} primary />
      </div>
      {isAnswer && <Button name="look" label={t("challenge.look")} press={look} />}
      {isAnswer && <p class="soft">{t("challenge.look.about")}</p>}
      {hasBegunBefore && <p class="soft">{t("challenge.begunBefore")}</p>}
    </>
  );
}
