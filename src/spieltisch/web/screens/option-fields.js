/** A field for each kind of option. What is allowed comes from the server; the words come from the game's texts. */

import { html, select } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/** @import { Option, Options } from "../shared/types.js" */

/**
 * @param {string} game
 * @param {Option} option
 * @param {Options} values Gets each allowed value as it is entered.
 */
export function optionField(game, option, values) {
  const key = `${game}.option.${option.name}`;
  const choose = (/** @type {unknown} */ value) => {
    values[option.name] = value;
  };
  const entry =
    option.type === "choice"
      ? select(
          option.choices.map((choice) => [choice, t(`${key}.${choice}`)]),
          values[option.name],
          choose,
          { name: option.name, "aria-label": t(key) },
        )
      : numberFields(key, option, values[option.name], choose);
  return html("fieldset", {}, html("legend", {}, t(key)), html("p", { class: "soft" }, t(`${key}.about`)), entry);
}

/**
 * @param {string} key
 * @param {Option} option
 * @param {number | number[]} value
 * @param {(value: number | number[]) => void} choose
 */
function numberFields(key, { name, low, high, least_total }, value, choose) {
  const several = Array.isArray(value);
  const problem = html("p", { class: "alarm", role: "alert" });
  const inputs = [value]
    .flat()
    .map((number) =>
      html("input", { type: "number", inputmode: "numeric", name, min: low, max: high, required: true, value: number }),
    );
  const oninput = () => {
    const numbers = inputs.map((input) => input.valueAsNumber);
    const total = numbers.reduce((sum, number) => sum + number);
    const outOfRange = inputs.find((input) => !input.validity.valid);
    const fault = outOfRange ?? (total < least_total ? inputs[0] : null);
    for (const input of inputs) input.toggleAttribute("data-fault", input === fault);
    problem.textContent =
      fault && (outOfRange ? t("form.range", { low, high }) : t("form.total", { total, least: least_total }));
    if (!fault) choose(several ? numbers : numbers[0]);
  };
  const labels = several ? t(`${key}.labels`).split(", ") : [t(key)];
  const labelled = inputs.map((input, index) =>
    html("label", {}, html("span", { class: !several && "unseen" }, labels[index]), input),
  );
  return [html("div", { class: "numbers", oninput }, labelled), problem];
}
