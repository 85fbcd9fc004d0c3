/** The ways to start the chosen game, and under them its set-up, folded into one line. */

import { useRef, useState } from "preact/hooks";
import { Counts, HouseRules, playersOf, reveal, showFault } from "../../features/set-up/fields.tsx";
import { useOpening } from "../../features/set-up/opening.tsx";
import { faultInSeats, PERSON, wantedSeats } from "../../features/set-up/sitters.ts";
import { TermsFields } from "../../features/set-up/terms-fields.tsx";
import { useSetUp } from "../../features/set-up/use-set-up.ts";
import { gameNamed } from "../../games/index.ts";
import { Alarm, Button, classes } from "../../shared/controls.tsx";
import { useDialog } from "../../shared/dialog.tsx";
import { isStatic } from "../../shared/edition.ts";
import { me } from "../../shared/me.ts";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import type { Offered } from "../../shared/wire.ts";
import { RulesDialog } from "../../table/rules.tsx";
import { SeatList } from "./seat-list.tsx";
import { SetUpLine } from "./set-up-line.tsx";

/** `hasPlayed` tells whether the person's list has a table of this game. */
export function NewTableForm({ offered, hasPlayed }: { offered: Offered; hasPlayed: boolean }) {
  const game = offered.name;
  const { options, setOptions, terms, setTerms, seated, setSeated, invites, hasOthers, swapBotsAndFriends } =
    useSetUp(offered);
  const form = useRef<HTMLFormElement>(null);
  const rules = useDialog();
  const [wasTried, setTried] = useState(false);
  const [wasStartedBelow, setStartedBelow] = useState(false);
  const { open, isBusy, trouble, keyField } = useOpening();
  const [wasBegun] = useState(() => recall(`begun.${game}`, false));
  const noteBegun = () => remember(`begun.${game}`, true);
  const isNewcomer = !hasPlayed && !wasBegun;
  const own = seated.findIndex(({ who }) => who === PERSON);
  const seatFault = faultInSeats(seated);
  const goToSeat = (seat: number) => {
    const row = form.current?.querySelectorAll(".seats li")[seat];
    reveal(row?.querySelector("input") ?? row?.querySelector("button"));
  };

  function swap() {
    swapBotsAndFriends();
    if (invites) return;
    // Friends should know who invites them. With a name at hand, the next question is how many they are.
    if (seated[own]?.name || me.peek()?.name) reveal(form.current?.querySelector<HTMLElement>(".counts :checked"));
    else goToSeat(own);
  }

  function submit(event: Event) {
    event.preventDefault();
    setTried(true);
    if (showFault(form.current)) return;
    if (seatFault) return goToSeat(seatFault.seat);
    const agreed = {
      turn_seconds: invites ? terms.turn_seconds : null,
      hints: hasOthers && terms.hints,
      takebacks: !hasOthers || terms.takebacks,
    };
    noteBegun();
    open({ game, options, seats: wantedSeats(seated), ...agreed }, seated[own]?.name.trim());
  }

  const leadsWithGuide = isNewcomer && !hasOthers;
  const guide = (
    <a
      class={classes("button", { primary: leadsWithGuide, large: isNewcomer })}
      data-key="guide"
      href={`#/guide/${gameNamed(game).guideFor(options)}`}
      onClick={noteBegun}
    >
      {t(isNewcomer ? "front.learn" : "guide")}
    </a>
  );
  const startLabel = t(invites ? "form.invite" : "form.start", { game: t(`${game}.title`) });
  // It stands at whichever of the two start buttons was pressed, because the other one may be out of sight.
  const answer = (
    <>
      <Alarm>{wasTried && seatFault ? seatFault.words : trouble}</Alarm>
      {keyField}
    </>
  );
  return (
    <form ref={form} class="new-table launch" noValidate onSubmit={submit}>
      <p class="blurb">{t(`${game}.blurb`)}</p>
      <div class="buttons begin">
        {isNewcomer && guide}
        <button
          type="submit"
          class={classes("large", { primary: !leadsWithGuide })}
          data-key="start"
          aria-busy={isBusy || undefined}
          onClick={() => setStartedBelow(false)}
        >
          {startLabel}
        </button>
      </div>
      {!wasStartedBelow && answer}
      <details class="fold set-up-fold">
        <SetUpLine offered={offered} options={options} seated={seated} />
        <div class="fields">
          <Counts
            of={playersOf(offered)}
            chosen={seated.length}
            choose={(players) => setOptions({ ...options, players })}
          />
          <SeatList game={game} seated={seated} change={setSeated} />
          <div>
            <TermsFields terms={terms} change={setTerms} hasTimer={invites} hasOthers={hasOthers} />
            <HouseRules offered={offered} options={options} choose={setOptions} />
          </div>
        </div>
        <div class="set-up-end">
          <button
            type="submit"
            class="large primary"
            data-key="start-below"
            aria-busy={isBusy || undefined}
            onClick={() => setStartedBelow(true)}
          >
            {startLabel}
          </button>
          {wasStartedBelow && answer}
        </div>
      </details>
      <div class="buttons begin lesser">
        {!isStatic && <Button name="friends" label={t(invites ? "form.withBots" : "form.withFriends")} press={swap} />}
        {!isNewcomer && guide}
        <Button name="rules" label={t("rules")} press={rules.open} />
      </div>
      {rules.isOpen && <RulesDialog game={gameNamed(game)} options={options} close={rules.close} />}
    </form>
  );
}
