/**
 * A game may start in the middle of someone's sentence. Their field then goes with its screen, and the next screen
 * takes a moment to come. In between, a spare field keeps the focus, the keys and a phone's keyboard.
 */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterComposition, isComposing } from "../../shared/typing.ts";

interface Writer {
  field: RefObject<HTMLInputElement | null>;
  type(text: string): void;
  send(): void;
}

/** The talk's field on this screen. */
let writer: Writer | null = null;
let spare: { field: HTMLInputElement; from: Writer } | null = null;

/** For a change of screen that the person has not just asked for. */
export function moveOn(changeScreen: () => void): void {
  afterComposition(() => {
    const field = writer?.field.current;
    if (writer && field && field === document.activeElement) holdKeys(field, writer);
    changeScreen();
  });
}

export function isHoldingKeys(): boolean {
  return spare !== null;
}

/** Makes this the field that `moveOn` looks after, and takes over from the spare one. */
export function useKeptTyping(latest: Writer): void {
  const own = Object.assign(useRef(latest).current, latest);
  useLayoutEffect(() => {
    writer = own;
    afterComposition(() => takeOver(own));
    return () => {
      if (writer === own) writer = null;
    };
  }, []);
}

function holdKeys(original: HTMLInputElement, from: Writer): void {
  const field = original.cloneNode() as HTMLInputElement;
  field.className = "spare-field";
  field.removeAttribute("data-key");
  field.oninput = () => from.type(field.value);
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    from.type(field.value);
    from.send();
    field.value = "";
  };
  field.onblur = () => {
    if (document.activeElement === field) return; // only the window has lost the focus
    [spare, field.onblur] = [null, null];
    field.remove();
  };
  document.body.append(field);
  spare = { field, from };
  passOn(original, field);
}

function takeOver({ field, type }: Writer): void {
  if (!spare || !field.current) return;
  const held = spare;
  [spare, held.field.onblur] = [null, null];
  held.from.type("");
  type(held.field.value);
  passOn(held.field, field.current);
  held.field.remove();
}

function passOn({ value, selectionStart, selectionEnd }: HTMLInputElement, to: HTMLInputElement): void {
  to.value = value;
  to.focus();
  to.setSelectionRange(selectionStart, selectionEnd);
}
