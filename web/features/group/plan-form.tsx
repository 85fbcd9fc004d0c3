/** Changes the next game. The others see nothing until it is proposed, so their agreement is voided only once. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../../games/index.ts";
import { Alarm, Button } from "../../shared/controls.tsx";
import { useNoReload } from "../../shared/release.ts";
import { t } from "../../shared/texts.ts";
import { useErrand } from "../../shared/use-errand.ts";
import type { Catalogue, Offered } from "../../shared/wire.ts";
import { Counts, HouseRules, playersOf, showFault, usualRules } from "../set-up/fields.tsx";
import { TermsFields } from "../set-up/terms-fields.tsx";
import { Tile } from "../set-up/tile.tsx";
import { type Plan, planOf, resized } from "./plan.ts";
import { PlannedSeats } from "./planned-seats.tsx";
import type { LiveGroup } from "./use-group.ts";

export function PlanForm({ live, catalogue, close }: { live: LiveGroup; catalogue: Catalogue; close: () => void }) {
  const { group } = live;
  const { bots } = catalogue;
  const [origin, setOrigin] = useState(group);
  const [draft, setDraft] = useState(() => planOf(group));
  const [lacksPerson, setLacksPerson] = useState(false);
  const { run, isBusy, trouble } = useErrand();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector("h2")?.focus(), []);
  useNoReload();

  const members = group.members.map(({ id }) => id);
  const seats = draft.seats.map((seat) => (seat.bot || members.includes(seat.member ?? "") ? seat : { bot: bots[0] }));
  const games = catalogue.games.filter(({ name }) => GAMES.has(name));
  const offered = games.find(({ name }) => name === draft.game) ?? games[0];
  const change = (changes: Partial<Plan>) => setDraft({ ...draft, ...changes });
  const seatsFor = (count: number) => resized(seats, count, members, bots[0]);

  function chooseGame(chosen: Offered) {
    const { low, high } = playersOf(chosen);
    const options = chosen.name === origin.next.game ? origin.next.options : usualRules(chosen);
    change({ game: chosen.name, options, seats: seatsFor(Math.min(high, Math.max(low, seats.length))) });
  }

  function startOver() {
    setOrigin(group);
    setDraft(planOf(group));
  }

  function submit(event: Event) {
    event.preventDefault();
    const hasPerson = seats.some(({ member }) => member);
    setLacksPerson(!hasPerson);
    if (showFault(form.current) || !hasPerson) return;
    const wanted = { ...draft, seats, instead_of: group.next.id };
    run(() => live.change("PUT", "next", wanted), close);
  }

  const isOvertaken = origin.next.id !== group.next.id && !isBusy;
  return (
    <form ref={form} class="new-table plan" noValidate onSubmit={submit}>
      <h2 id="plan-title" tabIndex={-1}>
        {t("group.changing")}
      </h2>
      <div class="tiles" role="radiogroup" aria-labelledby="plan-title">
        {games.map((game) => (
          <Tile key={game.name} offered={game} isChosen={game === offered} choose={() => chooseGame(game)} />
        ))}
      </div>
      <Counts of={playersOf(offered)} chosen={seats.length} choose={(count) => change({ seats: seatsFor(count) })} />
      <PlannedSeats
        game={offered.name}
        seats={seats}
        members={group.members}
        change={(changed) => change({ seats: changed })}
      />
      <div>
        <TermsFields terms={draft} change={change} />
      </div>
      <div class="buttons begin">
        <Alarm>{lacksPerson ? t("form.needsPerson") : isOvertaken ? t("group.overtaken") : trouble}</Alarm>
        <button type="submit" class="primary" data-key="propose" aria-busy={isBusy || undefined}>
          {t("group.save")}
        </button>
        {isOvertaken && <Button name="start-over" label={t("group.startOver")} press={startOver} />}
        <Button name="cancel" label={t("group.cancel")} press={close} />
      </div>
      <HouseRules
        key={`${origin.next.id} ${offered.name}`}
        offered={offered}
        options={draft.options}
        choose={(options) => change({ options })}
      />
    </form>
  );
}
