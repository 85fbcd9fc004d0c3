/** The form for a new table: who sits where, and the house rules. It remembers the last choice for each game. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "../../games/index.ts";
import { api } from "../../shared/api.ts";
import { Alarm, Button, classes, Select, Setting } from "../../shared/controls.tsx";
import { useDialog } from "../../shared/dialog.tsx";
import { useBusy } from "../../shared/hooks.ts";
import { range, replaced } from "../../shared/lists.ts";
import { myTables } from "../../shared/my-tables.ts";
import { asRefusal, type Refused } from "../../shared/refused.ts";
import { useNoReload } from "../../shared/release.ts";
import { recall, remember } from "../../shared/storage.ts";
import { duration, t } from "../../shared/texts.ts";
import type { NewTable, Offered, Options, Schemas } from "../../shared/wire.ts";
import { RulesDialog } from "../../table/rules.tsx";
import { NameField } from "../company/name-field.tsx";
import { OptionField } from "./option-field.tsx";

const PERSON = "person";
const FRIEND = "friend";
const TURN_SECONDS = [60, 180, 600, 86_400, 3 * 86_400];

interface Sitter {
  /** A bot's level, `PERSON` or `FRIEND`. */
  who: string;
  name: string;
}

export function NewTableForm({ offered: { name: game, options: known }, bots }: { offered: Offered; bots: string[] }) {
  const players = known.find(({ name }) => name === "players") as Schemas["NumberOption"];
  const houseRules = known.filter((option) => option !== players);
  const defaults = Object.fromEntries(known.map((option) => [option.name, option.default]));
  const [chosen, setOptions] = useRemembered<Options>(`options.${game}`, {});
  const [remembered, setSitters] = useRemembered<Sitter[]>("sitters", []);
  const [terms, setTerms] = useRemembered("terms", { turn_seconds: null as number | null, hints: false });
  const options: Options = { ...defaults, ...chosen };
  const sitters = range(Math.max(players.high, remembered.length)).map(
    (seat) => remembered[seat] ?? { who: seat ? bots[0] : PERSON, name: "" },
  );
  const seated = sitters.slice(0, Number(options.players));
  const invites = seated.some(({ who }) => who === FRIEND);
  const hasCompany = seated.filter(({ who }) => !bots.includes(who)).length > 1;

  const form = useRef<HTMLFormElement>(null);
  const details = useRef<HTMLDetailsElement>(null);
  const rules = useDialog();
  const [resets, setResets] = useState(0);
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const [lacksPerson, setLacksPerson] = useState(false);
  const [busy, run] = useBusy();
  useNoReload(busy);
  const openHouseRules = () => details.current?.setAttribute("open", "");
  useLayoutEffect(() => {
    if (houseRules.some((option) => String(options[option.name]) !== String(option.default))) openHouseRules();
  }, []);

  function swapBotsAndFriends() {
    setSitters(
      sitters.map((sitter) => (sitter.who === PERSON ? sitter : { ...sitter, who: invites ? bots[0] : FRIEND })),
    );
    if (!invites) form.current?.querySelector<HTMLElement>(".seats input")?.focus();
  }

  function reset() {
    setOptions({ ...defaults, players: options.players });
    setResets(resets + 1);
  }

  function submit(event: Event) {
    event.preventDefault();
    const fault = form.current?.querySelector<HTMLElement>("[data-fault]");
    const hasPerson = seated.some(({ who }) => who === PERSON);
    setRefusal(null);
    setLacksPerson(!hasPerson);
    if (fault) {
      openHouseRules();
      fault.focus();
    } else if (hasPerson) {
      const agreed = { turn_seconds: invites ? terms.turn_seconds : null, hints: hasCompany && terms.hints };
      const plan = { game, options, seats: seated.map(wantedSeat), ...agreed };
      run(() => openTable(plan).catch((error) => setRefusal(asRefusal(error))));
    }
  }

  return (
    <form ref={form} class="new-table" noValidate onSubmit={submit}>
      <div class="buttons begin">
        <button type="submit" class="primary" data-key="start" aria-busy={busy || undefined}>
          {t(invites ? "form.invite" : "form.start", { game: t(`${game}.title`) })}
        </button>
        <Button name="company" label={t(invites ? "form.withBots" : "form.withFriends")} press={swapBotsAndFriends} />
        <a class="button" href={`#/guide/${game}`}>
          {t("guide")}
        </a>
        <Button name="rules" label={t("rules")} press={rules.open} />
      </div>
      <Alarm refusal={refusal}>{lacksPerson && t("form.needsPerson")}</Alarm>
      <Counts of={players} chosen={seated.length} choose={(count) => setOptions({ ...options, players: count })} />
      <ol class="seats">
        {seated.map((sitter, seat) => (
          <SitterRow
            key={seat}
            seat={seat}
            sitter={sitter}
            bots={bots}
            change={(changed) => setSitters(replaced(sitters, seat, changed))}
          />
        ))}
      </ol>
      {invites && (
        <Setting label={t("form.timer")}>
          <Select
            name="timer"
            choices={[["", t("form.noTimer")], ...TURN_SECONDS.map((each) => [String(each), duration(each)] as const)]}
            chosen={String(terms.turn_seconds ?? "")}
            choose={(seconds) => setTerms({ ...terms, turn_seconds: Number(seconds) || null })}
          />
        </Setting>
      )}
      {hasCompany && (
        <Setting label={t("form.hints")}>
          <input
            type="checkbox"
            name="hints"
            checked={terms.hints}
            onChange={() => setTerms({ ...terms, hints: !terms.hints })}
          />
        </Setting>
      )}
      <details ref={details}>
        <summary>{t("form.houseRules")}</summary>
        <div key={resets} class="options">
          {houseRules.map((option) => (
            <OptionField
              key={option.name}
              game={game}
              option={option}
              value={options[option.name]}
              choose={(value) => setOptions({ ...options, [option.name]: value })}
            />
          ))}
        </div>
        <Button name="reset" label={t("form.reset")} press={reset} />
      </details>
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

export async function openTable(plan: NewTable): Promise<void> {
  const { id, tokens, invite } = await api.openTable(plan);
  myTables.keep(id, tokens, { invite });
  location.hash = `#/table/${id}`;
}

function wantedSeat({ who, name }: Sitter, seat: number): Schemas["NewSeat"] {
  return who === PERSON ? { name: name.trim() || defaultName(seat) } : who === FRIEND ? {} : { bot: who };
}

function defaultName(seat: number): string {
  return t("form.player", { number: seat + 1 });
}

function Counts({
  of,
  chosen,
  choose,
}: {
  of: Schemas["NumberOption"];
  chosen: number;
  choose: (count: number) => void;
}) {
  const counts = range(of.high - of.low + 1).map((index) => of.low + index);
  return (
    <div class={classes("counts", { many: counts.length > 4 })} role="radiogroup" aria-label={t("form.players")}>
      <span>{t("form.players")}</span>
      {counts.map((count) => (
        <label key={count} class={classes({ chosen: count === chosen })}>
          <input type="radio" name="players" checked={count === chosen} onChange={() => choose(count)} />
          {count}
        </label>
      ))}
    </div>
  );
}

interface SitterRowProps {
  seat: number;
  sitter: Sitter;
  bots: string[];
  change: (sitter: Sitter) => void;
}

function SitterRow({ seat, sitter, bots, change }: SitterRowProps) {
  return (
    <li>
      <Select
        aria-label={t("form.seat", { number: seat + 1 })}
        choices={[PERSON, FRIEND, ...bots].map((who) => [who, t(`sitter.${who}`)])}
        chosen={sitter.who}
        choose={(who) => change({ ...sitter, who })}
      />
      {sitter.who === PERSON ? (
        <NameField
          aria-label={t("form.name", { number: seat + 1 })}
          placeholder={defaultName(seat)}
          value={sitter.name}
          change={(name) => change({ ...sitter, name })}
        />
      ) : (
        <span class="soft">{t(`sitter.${sitter.who}.about`)}</span>
      )}
    </li>
  );
}
