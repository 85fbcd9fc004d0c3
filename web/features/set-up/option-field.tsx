/** A field for each kind of option. What is allowed comes from the server; the words come from the game's texts. */

import { useRef, useState } from "preact/hooks";
import { Alarm, classes, Select } from "../../shared/controls.tsx";
import { replaced } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import { isComposing } from "../../shared/typing.ts";
import type { Option } from "../../shared/wire.ts";
import { wholeNumber } from "./whole-number.ts";

interface FieldProps<Kind = Option> {
  game: string;
  option: Kind;
  value: unknown;
  /** Gets each allowed value as it is entered. An entry that is not allowed brings back the value from before it. */
  choose: (value: unknown) => void;
}

type Counted = Exclude<Option, { type: "choice" }>;

export function OptionField({ game, option, value, choose }: FieldProps) {
  const key = `${game}.option.${option.name}`;
  return (
    <fieldset>
      <legend>{t(key)}</legend>
      <p class="soft">{t(`${key}.about`)}</p>
      {option.type === "choice" ? (
        <Select
          name={option.name}
          aria-label={t(key)}
          choices={option.choices.map((choice) => [choice, t(`${key}.${choice}`)])}
          chosen={String(value)}
          choose={choose}
        />
      ) : (
        <NumberFields game={game} option={option} value={value} choose={choose} />
      )}
    </fieldset>
  );
}

function NumberFields({ game, option, value, choose }: FieldProps<Counted>) {
  const key = `${game}.option.${option.name}`;
  const areSeveral = option.type === "numbers";
  const [entries, setEntries] = useState([value].flat().map(String));
  const fault = faultIn(option, entries);
  // On the way to a 10 that is refused lies a 1 that is allowed, and nobody has meant that.
  const finished = useRef(value);
  const finish = () => {
    if (!fault) finished.current = value;
  };
  const enter = (place: number, entry: string) => {
    const changed = replaced(entries, place, entry);
    setEntries(changed);
    if (faultIn(option, changed)) choose(finished.current);
    else choose(areSeveral ? changed.map(wholeNumber) : wholeNumber(entry));
  };
  const labels = areSeveral ? t(`${key}.labels`).split(", ") : [t(key)];
  return (
    <>
      <div class="numbers">
        {entries.map((entry, place) => (
          <label key={place}>
            <span class={classes({ unseen: !areSeveral })}>{labels[place]}</span>
            <input
              inputMode="numeric"
              name={option.name}
              autocomplete="off"
              required
              value={entry}
              data-fault={fault?.place === place ? "" : undefined}
              aria-invalid={fault?.place === place}
              onInput={(event) => enter(place, event.currentTarget.value)}
              onBlur={finish}
              onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
            />
          </label>
        ))}
      </div>
      <Alarm>{fault?.words}</Alarm>
    </>
  );
}

function faultIn(option: Counted, entries: string[]): { place: number; words: string } | null {
  const { low, high } = option;
  const numbers = entries.map(wholeNumber);
  const place = numbers.findIndex((number) => !Number.isInteger(number) || number < low || number > high);
  if (place >= 0) return { place, words: t("form.range", { low, high }) };
  const [total, least] = [
    numbers.reduce((sum, number) => sum + number),
    "least_total" in option ? option.least_total : 0,
  ];
  return total < least ? { place: 0, words: t("form.total", { total, least }) } : null;
}
