/** The group's next game, and who has agreed to it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { Alarm, Button, Sentences } from "../../shared/controls.tsx";
import { useDialog } from "../../shared/dialog.tsx";
import { useFetched } from "../../shared/hooks.ts";
import { present } from "../../shared/lists.ts";
import { duration, listed, t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import type { Offered } from "../../shared/wire.ts";
import { RulesDialog } from "../../table/rules.tsx";
import { Poster } from "../seats/poster.tsx";
import { SeatFace } from "../set-up/faces.tsx";
import { houseRulesInWords } from "../set-up/fields.tsx";
import { type Group, type Member, type NextGame, planOf, shuffled, sittersAt, standing } from "./plan.ts";
import { PlanForm } from "./plan-form.tsx";
import type { LiveGroup } from "./use-group.ts";

/** A touch that comes sooner after a change was meant for the game as it was before. */
const TIME_TO_NOTICE = 700;

export const namesOf = (members: Member[]) => listed(members.map(({ name }) => name));

export function NextGameCard({ live }: { live: LiveGroup }) {
  const { group } = live;
  const { next } = group;
  const catalogue = useFetched(api.catalogue).value;
  const [isChanging, setChanging] = useState(false);
  const rules = useDialog();
  const { run, isBusy, trouble } = useErrand();
  const { own, awaited, unseated, hasAgreed } = standing(group);
  const isSettling = useSettling(next.id);
  const wasVoided = useVoided(next.id, hasAgreed);
  const card = useRef<HTMLElement>(null);
  const stopChanging = () => {
    setChanging(false);
    setTimeout(() => card.current?.querySelector("h2")?.focus());
  };
  if (isChanging && catalogue) return <PlanForm live={live} catalogue={catalogue} close={stopChanging} />;

  const game = gameNamed(next.game);
  const offered = catalogue?.games.find(({ name }) => name === next.game);
  const shuffle = () => {
    const wanted = { ...planOf(group), seats: shuffled(next.seats), instead_of: next.id };
    run(() => live.change("PUT", "next", wanted));
  };
  const yes = awaited.every(({ yours }) => yours) ? "group.start" : own.length > 1 ? "group.agree.all" : "group.agree";
  const remarks = [
    wasVoided && t("group.voided"),
    hasAgreed ? t("group.waiting", { names: namesOf(awaited) }) : t(own.length ? "group.starts" : "group.noSeat"),
  ];
  return (
    <section ref={card} class="new-table next-game">
      <Poster game={game.name} />
      <div aria-live="polite">
        <h2 tabIndex={-1}>{t("group.next", { game: t(`${game.name}.title`) })}</h2>
        <p class="soft">
          <Sentences of={offered ? termsOf(next, offered) : [t("loading")]} />
        </p>
      </div>
      <ol class="roster">
        {next.seats.map((seat, place) => (
          <PlannedSeat key={seat.member ?? place} group={group} place={place} />
        ))}
      </ol>
      {unseated.length > 0 && <p class="soft">{t("group.unseated", { names: namesOf(unseated) })}</p>}
      <p role="status">
        <Sentences of={present(remarks)} />
      </p>
      <Alarm>{trouble ?? live.trouble}</Alarm>
      {own.length > 0 && (
        <Button
          name={hasAgreed ? "withdraw" : "agree"}
          label={t(hasAgreed ? "group.withdraw" : yes)}
          press={() => live.agree(!hasAgreed)}
          primary={!hasAgreed}
          busy={live.isBusy}
          disabled={!hasAgreed && (isSettling || !offered)}
        />
      )}
      <div class="buttons begin lesser">
        <Button name="change" label={t("group.change")} press={() => setChanging(true)} disabled={!catalogue} />
        <Button name="shuffle" label={t("group.shuffle")} press={shuffle} busy={isBusy} />
        <Button name="rules" label={t("rules")} press={rules.open} />
      </div>
      {rules.isOpen && (
        <RulesDialog game={game} options={{ ...next.options, players: next.seats.length }} close={rules.close} />
      )}
    </section>
  );
}

function PlannedSeat({ group: { members, next }, place }: { group: Group; place: number }) {
  const [seat, sitters] = [next.seats[place], sittersAt(next.seats, members)];
  const member = members.find(({ id }) => id === seat.member);
  const hasAgreed = member && next.agreed.includes(member.id);
  const remarks = member
    ? [member.yours && t("people.you"), t(hasAgreed ? "group.agreed" : "group.awaited")]
    : [t(`sitter.${seat.bot}`)];
  return (
    <li class={!member ? "bot" : hasAgreed ? "here" : "away"}>
      <SeatFace seats={sitters} seat={place} />
      <div>
        <strong>
          <bdi>{sitters[place].name}</bdi>
        </strong>
        <span class="soft">{present(remarks).join(" · ")}</span>
      </div>
    </li>
  );
}

function termsOf({ options, turn_seconds, hints, takebacks }: NextGame, offered: Offered): string[] {
  const houseRules = houseRulesInWords(offered, options);
  return present([
    ...(houseRules.length ? houseRules : [t("group.usualRules")]),
    turn_seconds !== null && t("lobby.timer", { time: duration(turn_seconds) }),
    hints && t("lobby.hints"),
    !takebacks && t("group.noTakebacks"),
  ]);
}

function useSettling(plan: string): boolean {
  const [settled, setSettled] = useState(plan);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(plan), TIME_TO_NOTICE);
    return () => clearTimeout(timer);
  }, [plan]);
  return settled !== plan;
}

function useVoided(plan: string, hasAgreed: boolean): boolean {
  const agreedTo = useRef<string | null>(null);
  if (hasAgreed) agreedTo.current = plan;
  else if (agreedTo.current === plan) agreedTo.current = null;
  return agreedTo.current !== null && agreedTo.current !== plan;
}
