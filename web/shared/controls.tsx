/** The controls that every screen shares. */

import { type ComponentChildren, Fragment } from "preact";
import { useBusy } from "./hooks.ts";
import type { Refused } from "./refused.ts";
import { wordsFor } from "./texts.ts";

export interface Action {
  /** Its `data-key`. */
  name: string;
  label: string;
  /** While a promise that it returns is open, the button shows that it is busy, and takes no second press. */
  press: () => unknown;
  primary?: boolean;
  disabled?: boolean;
  busy?: boolean;
}

export function Button({ name, label, press, primary, disabled, busy }: Action) {
  const [working, run] = useBusy();
  return (
    <button
      type="button"
      class={classes({ primary })}
      data-key={name}
      disabled={disabled}
      aria-busy={busy || working || undefined}
      onClick={() => run(press)}
    >
      {label}
    </button>
  );
}

export const OUTLINES = {
  home: "M4 11.5 12 4l8 7.5M6.5 10v9.5h11V10",
  log: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5h0M4.5 12h0M4.5 17.5h0",
  rules: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  settings: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0",
  people: "M9 5a3.2 3.2 0 1 0 .01 0M3 19.5c0-7 12-7 12 0M16 5.3a3.2 3.2 0 0 1 0 5.8M18 14.6c2 .7 3 2.4 3 4.9",
  me: "M12 4.5a3.6 3.6 0 1 0 .01 0M5 20c0-8 14-8 14 0",
  hint: "M9.5 17c0-3-3.5-3.7-3.5-7.5a6 6 0 0 1 12 0c0 3.8-3.5 4.5-3.5 7.5zM10 20.5h4",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  more: "M4 12a1 1 0 1 0 .01-.1M11 12a1 1 0 1 0 .01-.1M18 12a1 1 0 1 0 .01-.1",
  close: "M6 6l12 12M18 6 6 18",
  puzzles: "M4.5 8.5h4.2a2.6 2.6 0 1 1 3.6 0h4.2v3.7a2.6 2.6 0 1 1 0 3.6V20h-12v-4.2a2.3 2.3 0 1 0 0-3.6z",
  share: "M12 14.5V4M8 7.5 12 3.5l4 4M7.5 11H5v9h14v-9h-2.5",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  hurry: "M5 6l6 6-6 6M13 6l6 6-6 6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 19.5h14",
  takeback: "M9 4.5 4.5 9 9 13.5M4.5 9H14a5.25 5.25 0 0 1 0 10.5H9",
};

interface IconButtonProps extends Pick<Action, "label" | "press" | "disabled" | "busy"> {
  name: keyof typeof OUTLINES;
  light?: string;
  /** A word under the picture, where that does not explain itself. */
  caption?: string;
}

export function IconButton({ name, label, press, light, caption, disabled, busy }: IconButtonProps) {
  const [working, run] = useBusy();
  return (
    <button
      type="button"
      class="icon"
      data-key={name}
      data-light={light}
      aria-label={label}
      aria-busy={busy || working || undefined}
      disabled={disabled}
      title={label}
      onClick={() => run(press)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={OUTLINES[name]} />
      </svg>
      {caption && <small>{caption}</small>}
    </button>
  );
}

interface SelectProps<Value extends string> {
  choices: (readonly [value: Value, label: string])[];
  chosen: Value;
  choose: (value: Value) => void;
  name?: string;
  "aria-label"?: string;
  "data-key"?: string;
}

export function Select<Value extends string>({ choices, chosen, choose, ...attributes }: SelectProps<Value>) {
  return (
    <select {...attributes} value={chosen} onChange={(event) => choose(event.currentTarget.value as Value)}>
      {choices.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** A control with its name before it. */
export function Setting({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="setting">
      {label}
      {children}
    </label>
  );
}

/** It is in the page while empty too, so that a screen reader says what comes into it. */
export function Alarm({ refusal, children }: { refusal?: Refused | null; children?: ComponentChildren }) {
  return (
    <p class="alarm" role="alert">
      {refusal ? wordsFor(refusal) : children}
    </p>
  );
}

/** Several sentences in a row, each in a node of its own. */
export function Sentences({ of }: { of: string[] }) {
  return (
    <>
      {of.map((sentence, index) => (
        <Fragment key={index}>
          {index > 0 && " "}
          <span class="sentence">{sentence}</span>
        </Fragment>
      ))}
    </>
  );
}

/** The names whose conditions hold, after those that always do. */
export function classes(...parts: (string | Record<string, unknown>)[]): string | undefined {
  const names = parts.flatMap((part) =>
    typeof part === "string" ? part : Object.keys(part).filter((name) => part[name]),
  );
  return names.join(" ") || undefined;
}
