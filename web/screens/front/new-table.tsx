/** The form for a new table: who sits where, and the house rules. It remembers the last choice for each game. */

import { useRef, useState } from "preact/hooks";
import { playsHere } from "../../features/offline/panel.tsx";
import { Counts, HouseRules, playersOf, showFault, usualRules } from "../../features/set-up/fields.tsx";
import { botNames, useOpening } from "../../features/set-up/opening.tsx";
import { type Terms, TermsFields } from "../../features/set-up/terms-fields.tsx";
import { gameNamed } from "../../games/index.ts";
import { Alarm, Button, Select } from "../../shared/controls.tsx";
import { useDialog } from "../../shared/dialog.tsx";
import { isStatic } from "../../shared/edition.ts";
import { range, replaced } from "../../shared/lists.ts";
import { me } from "../../shared/me.ts";
import { NameField } from "../../shared/name-field.tsx";
import { isBlank, lookAlike } from "../../shared/names.ts";
import { recall, remember } from "../../shared/storage.ts";
import { t } from "../../shared/texts.ts";
import type { Offered, Options, Schemas } from "../../shared/wire.ts";
import { RulesDialog } from "../../table/rules.tsx";

const PERSON = "person";
const FRIEND = "friend";

interface Sitter {
  /** A bot's level, `PERSON` or `FRIEND`. */
  who: string;
  name: string;
}

export function NewTableForm({ offered, bots }: { offered: Offered; bots: string[] }) {
  const [game, players] = [offered.name, playersOf(offered)];
  const [chosen, setOptions] = useRemembered<Options>(`options.${game}`, {});
  const [remembered, setSitters] = useRemembered<Sitter[]>("sitters", []);
  const [chosenTerms, setTerms] = useRemembered<Partial<Terms>>("terms", {});
  const terms: Terms = { turn_seconds: null, hints: false, takebacks: true, ...chosenTerms };
  const options: Options = { players: players.default, ...usualRules(offered), ...chosen };
  const sitters = range(Math.max(players.high, remembered.length)).map((seat) => {
    const sitter = remembered[seat];
    return sitter && !(isStatic && sitter.who === FRIEND) ? sitter : { who: seat ? bots[0] : PERSON, name: "" };
  });
  const seated = sitters.slice(0, Number(options.players));
  const invites = seated.some(({ who }) => who === FRIEND);
  const hasOthers = seated.filter(({ who }) => !bots.includes(who)).length > 1;

  const form = useRef<HTMLFormElement>(null);
  const rules = useDialog();
  const [wasTried, setTried] = useState(false);
  const { open, isBusy, trouble, keyField } = useOpening();
  const seatFault = faultInSeats(seated);

  function swapBotsAndFriends() {
    setSitters(
      sitters.map((sitter) => (sitter.who === PERSON ? sitter : { ...sitter, who: invites ? bots[0] : FRIEND })),
    );
    if (!invites) form.current?.querySelector<HTMLElement>(".seats input")?.focus();
  }

  function submit(event: Event) {
    event.preventDefault();
    setTried(true);
    if (showFault(form.current)) return;
    if (seatFault) {
      form.current?.querySelector<HTMLElement>(`.seats li:nth-child(${seatFault.seat + 1}) input`)?.focus();
    } else {
      const agreed = {
        turn_seconds: invites ? terms.turn_seconds : null,
        hints: hasOthers && terms.hints,
        takebacks: !hasOthers || terms.takebacks,
      };
      const ownName = seated.find(({ who }) => who === PERSON)?.name.trim();
      open({ game, options, seats: seated.map(wantedSeat), ...agreed }, ownName);
    }
  }

  return (
    <form ref={form} class="new-table" noValidate onSubmit={submit}>
      <div class="buttons begin">
        <button type="submit" class="primary" data-key="start" aria-busy={isBusy || undefined}>
          {t(invites ? "form.invite" : "form.start", { game: t(`${game}.title`) })}
        </button>
        {!isStatic && (
          <Button name="friends" label={t(invites ? "form.withBots" : "form.withFriends")} press={swapBotsAndFriends} />
        )}
        <a class="button" href={`#/guide/${gameNamed(game).guideFor(options)}`}>
          {t("guide")}
        </a>
        <Button name="rules" label={t("rules")} press={rules.open} />
      </div>
      <Alarm>{wasTried && seatFault ? seatFault.words : trouble}</Alarm>
      {keyField}
      <Counts of={players} chosen={seated.length} choose={(count) => setOptions({ ...options, players: count })} />
      <ol class="seats">
        {seated.map((sitter, seat) => (
          <SitterRow
            key={seat}
            seat={seat}
            sitter={sitter}
            placeholder={defaultName(seat, seated)}
            bots={bots}
            change={(changed) => setSitters(replaced(sitters, seat, changed))}
          />
        ))}
      </ol>
      <TermsFields terms={terms} change={setTerms} hasTimer={invites} hasOthers={hasOthers} />
      <HouseRules offered={offered} options={options} choose={setOptions} />
      {rules.isOpen && <RulesDialog game={gameNamed(game)} options={options} close={rules.close} />}
    </form>
  );
}

function useRemembered<T>(key: string, fallback: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall(key, fallback));
  const change = (changed: T) => {
    remember(key, changed);
    setValue(changed);
  };
  return [value, change];
}

function wantedSeat({ who, name }: Sitter, seat: number, all: Sitter[]): Schemas["NewSeat"] {
  return who === PERSON ? { name: name.trim() || defaultName(seat, all) } : who === FRIEND ? {} : { bot: who };
}

/** The first person is taken to be the one whose browser this is. */
function defaultName(seat: number, all: Sitter[]): string {
  const own = seat === all.findIndex(({ who }) => who === PERSON) ? me.value?.name : null;
  const isFree = own && !all.some(({ who, name }, other) => other !== seat && who === PERSON && lookAlike(name, own));
  return isFree ? own : t("form.player", { number: seat + 1 });
}

function faultInSeats(seated: Sitter[]): { seat: number; words: string } | null {
  const seats = seated.map(wantedSeat);
  const [names, taken] = [seats.map(({ name }) => name), botNames(seats)];
  for (const [seat, name] of names.entries()) {
    if (!name) continue;
    if (isBlank(name)) return { seat, words: t("join.needsName") };
    if (taken.some((other) => lookAlike(name, other))) return { seat, words: t("form.sameName", { name }) };
    taken.push(name);
  }
  return names.some(Boolean) ? null : { seat: 0, words: t("form.needsPerson") };
}

interface SitterRowProps {
  seat: number;
  sitter: Sitter;
  placeholder: string;
  bots: string[];
  change: (sitter: Sitter) => void;
}

function SitterRow({ seat, sitter, placeholder, bots, change }: SitterRowProps) {
  return (
    <li>
      <Select
        aria-label={t("form.seat", { number: seat + 1 })}
        choices={[PERSON, ...(isStatic ? [] : [FRIEND]), ...bots].map((who) => [who, t(`sitter.${who}`)])}
        chosen={sitter.who}
        choose={(who) => change({ ...sitter, who })}
      />
      {sitter.who === PERSON ? (
        <NameField
          aria-label={t("form.name", { number: seat + 1 })}
          placeholder={placeholder}
          value={sitter.name}
          change={(name) => change({ ...sitter, name })}
        />
      ) : (
        <span class="soft">
          {t(sitter.who === "expert" && playsHere() ? "offline.expert" : `sitter.${sitter.who}.about`)}
        </span>
      )}
    </li>
  );
}
