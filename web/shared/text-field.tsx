import type { InputHTMLAttributes, Ref } from "preact";
import { fitted } from "./letters.ts";
import { isComposing } from "./typing.ts";

type Passed = "id" | "inputMode" | "placeholder" | "aria-label" | "aria-describedby" | "autocomplete" | "enterkeyhint";
/** Preact would give `autocorrect="off"` to Safari's boolean property, which turns it on. `autoCorrect` sets the attribute. */
type Spelling = "autocapitalize" | "autoCorrect" | "spellcheck";

export interface TextFieldProps extends Pick<InputHTMLAttributes<HTMLInputElement>, Passed | Spelling> {
  value: string;
  change: (text: string) => void;
  /** Its greatest length, as the server counts. */
  most: number;
  ref?: Ref<HTMLInputElement>;
  "data-key"?: string;
}

/** One line of text in any script, however it is entered: by keys, an input method, dictation or pasting. */
export function TextField({ change, most, ...attributes }: TextFieldProps) {
  const take = (field: HTMLInputElement) => {
    const { text, caret } = fitted(field.value, field.selectionEnd ?? field.value.length, most);
    if (text !== field.value) {
      field.value = text;
      field.setSelectionRange(caret, caret);
    }
    change(text);
  };
  return (
    <input
      dir="auto"
      // A change to the text would break off the word that is being composed.
      onInput={({ isComposing, currentTarget }) => (isComposing ? change(currentTarget.value) : take(currentTarget))}
      onCompositionEnd={({ currentTarget }) => take(currentTarget)}
      onKeyDown={keepForInputMethod}
      {...attributes}
    />
  );
}

function keepForInputMethod(event: KeyboardEvent): void {
  if (!isComposing(event)) return;
  event.stopPropagation();
  // Android's keyboards compose every word, and their Enter sends all the same.
  if (event.key === "Enter" && !navigator.userAgent.includes("Android")) event.preventDefault();
}
