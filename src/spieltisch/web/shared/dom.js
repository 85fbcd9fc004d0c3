/** Builds elements. Text only ever becomes text nodes, so a name cannot become markup. */

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function filled(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.flat().filter((child) => child !== null && child !== undefined && child !== false));
  return element;
}

/** @param {import("./types.js").Action} action */
export function button({ key, label, press, primary, disabled }) {
  return html(
    "button",
    { type: "button", class: primary && "primary", "data-key": key, disabled, onclick: press },
    label,
  );
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {Attributes} attributes
 */
export function select(choices, chosen, choose, attributes) {
  const options = choices.map(([value, label]) => html("option", { value, selected: value === chosen }, label));
  return html("select", { ...attributes, onchange: (event) => choose(event.target.value) }, options);
}

/**
 * Runs `redraw`, and gives the focus back to the control with the same `data-key`. Says whether there was one.
 * @param {Element} root
 * @param {() => void} redraw
 */
export function keepingFocus(root, redraw) {
  const key = root.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  redraw();
  const same = key ? root.querySelector(`[data-key="${CSS.escape(key)}"]:not(:disabled)`) : null;
  if (!(same instanceof HTMLElement || same instanceof SVGElement)) return false;
  same.focus({ preventScroll: true });
  return true;
}

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
