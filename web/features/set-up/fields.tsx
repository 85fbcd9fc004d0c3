/** What is chosen for a game, be it at a new table or a group's next. */

import "./fields.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes } from "../../shared/controls.tsx";
import { present, range } from "../../shared/lists.ts";
import { t } from "../../shared/texts.ts";
import type { Offered, Option, Options, Schemas } from "../../shared/wire.ts";
import { OptionField } from "./option-field.tsx";

export function playersOf({ options }: Offered): Schemas["NumberOption"] {
  return options.find(({ name }) => name === "players") as Schemas["NumberOption"];
}

function houseRulesOf({ options }: Offered): Option[] {
  return options.filter(({ name }) => name !== "players");
}

export function usualRules(offered: Offered): Options {
  return Object.fromEntries(houseRulesOf(offered).map((option) => [option.name, option.default]));
}

function unusualRules(offered: Offered, options: Options): Option[] {
  return houseRulesOf(offered).filter((option) => String(options[option.name]) !== String(option.default));
}

/** A sentence for each rule that is not the usual one, and one for all those of the box. */
export function houseRulesInWords(offered: Offered, options: Options): string[] {
  const box = followsTheBox(offered, options) ? boxOf(offered) : undefined;
  const others = unusualRules(offered, options).filter(({ name }) => box?.[name] === undefined);
  const sentences = others.map(({ name, type }) => {
    const key = `${offered.name}.option.${name}`;
    const value = type === "choice" ? t(`${key}.${options[name]}`) : [options[name]].flat().join(", ");
    return t("group.rule", { rule: t(key), value });
  });
  return box ? [t("group.boxRules"), ...sentences] : sentences;
}

/** The chosen rules in a few words, such as "2 house rules". */
export function rulesInBrief(offered: Offered, options: Options): string {
  const isBox = Boolean(boxOf(offered)) && followsTheBox(offered, options);
  const count = houseRulesInWords(offered, options).length - Number(isBox);
  const parts = present([isBox && t("form.box"), count > 0 && t("form.houseRules.count", { count })]);
  return parts.join(" · ") || t("form.usualRules");
}

/** Leads to the first house rule whose entry is not allowed, and tells whether there is one. */
export function showFault(form: HTMLElement | null): boolean {
  const fault = form?.querySelector<HTMLElement>("[data-fault]");
  reveal(fault);
  return Boolean(fault);
}

/** Unfolds whatever hides this control, and gives it the focus. */
export function reveal(control?: HTMLElement | null): void {
  for (let fold = control?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
  control?.focus();
}

interface CountsProps {
  of: Schemas["NumberOption"];
  chosen: number;
  choose: (count: number) => void;
}

export function Counts({ of: { low, high }, ...choice }: CountsProps) {
  const choices = range(high - low + 1).map((index) => [low + index, String(low + index)] as const);
  return <Segments name="players" class="counts" label={t("form.players")} choices={choices} {...choice} />;
}

interface SegmentsProps<Value> {
  name: string;
  class?: string;
  label: string;
  choices: (readonly [value: Value, label: string])[];
  chosen: Value | null;
  choose: (value: Value) => void;
}

/** A few choices side by side. */
export function Segments<Value extends string | number>(props: SegmentsProps<Value>) {
  const { name, label, choices, chosen, choose } = props;
  return (
    <div class={classes("segments", props.class ?? "")} role="radiogroup" aria-label={label}>
      <span>{label}</span>
      <div>
        {choices.map(([value, words]) => (
          <label key={value} class={classes({ chosen: value === chosen })}>
            <input type="radio" name={name} value={value} checked={value === chosen} onChange={() => choose(value)} />
            {words}
          </label>
        ))}
      </div>
    </div>
  );
}

interface HouseRulesProps {
  offered: Offered;
  options: Options;
  choose: (options: Options) => void;
}

export function HouseRules({ offered, options, choose }: HouseRulesProps) {
  const details = useRef<HTMLDetailsElement>(null);
  const [resets, setResets] = useState(0);
  useLayoutEffect(() => {
    const isInBox = ({ name }: Option) => options[name] === boxOf(offered)?.[name];
    const [unusual, box] = [unusualRules(offered, options), Object.keys(boxOf(offered) ?? {})];
    const isJustBox = unusual.length === box.length && unusual.every(isInBox);
    if (unusual.length && !isJustBox) details.current?.setAttribute("open", "");
  }, []);
  const reset = () => {
    choose({ ...options, ...usualRules(offered) });
    setResets(resets + 1);
  };
  return (
    <div>
      <BoxSwitch offered={offered} options={options} choose={choose} />
      <details ref={details} class="fold">
        <summary data-key="house-rules">{t("form.houseRules")}</summary>
        <div key={resets} class="options">
          {houseRulesOf(offered).map((option) => (
            <OptionField
              key={option.name}
              game={offered.name}
              option={option}
              value={options[option.name]}
              choose={(value) => choose({ ...options, [option.name]: value })}
            />
          ))}
        </div>
        <Button name="reset" label={t("form.reset")} press={reset} />
      </details>
    </div>
  );
}

function boxOf({ presets }: Offered): Options | undefined {
  return presets?.box; // a catalogue that the browser has kept may have none
}

function followsTheBox(offered: Offered, options: Options): boolean {
  return Object.entries(boxOf(offered) ?? {}).every(([name, value]) => String(options[name]) === String(value));
}

/** Sets the options in which the boxed game differs from the usual one, and is on for as long as they all hold. */
function BoxSwitch({ offered, options, choose }: HouseRulesProps) {
  const [box, usual] = [boxOf(offered), usualRules(offered)];
  if (!box) return null;
  const isOn = followsTheBox(offered, options);
  const off = Object.fromEntries(Object.keys(box).map((name) => [name, usual[name]]));
  return (
    <label class="setting box">
      <span>
        <strong id="box-name">{t("form.box")}</strong>
        <span id="box-about" class="soft">
          {t(`${offered.name}.box`)}
        </span>
      </span>
      <input
        type="checkbox"
        data-key="box"
        aria-labelledby="box-name"
        aria-describedby="box-about"
        checked={isOn}
        onChange={() => choose({ ...options, ...(isOn ? off : box) })}
      />
    </label>
  );
}
