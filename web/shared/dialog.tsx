/** A sheet over the whole screen. It is a child of whatever opened it, so it is as up to date, and goes with it. */

import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBackCloses } from "./back-button.ts";
import { IconButton } from "./controls.tsx";
import { useWindowEvent } from "./hooks.ts";
import { last } from "./lists.ts";
import { useNoReload } from "./release.ts";
import { t } from "./texts.ts";
import { isComposing, isTyping } from "./typing.ts";

export const openDialogs = signal(0);

const TAB_STOPS = "a[href], button:enabled, input:enabled, select:enabled, textarea, summary, [tabindex='0']";

interface DialogProps {
  title: string;
  close: () => void;
  children: ComponentChildren;
}

/** Safari has `showModal` and `inert` only from 15.4 and 15.5, so the keyboard is kept inside by hand. */
export function Dialog({ title, close, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const tabStops = () => [...(dialog.current?.querySelectorAll<HTMLElement>(TAB_STOPS) ?? [])];
  const isOnTop = () => last([...document.querySelectorAll("dialog")]) === dialog.current;
  const titleId = useId();
  useNoReload();
  useBackCloses(true, close);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    openDialogs.value++;
    tabStops()[0]?.focus();
    return () => {
      openDialogs.value--;
      setTimeout(() => giveFocusBack(opener)); // once the screen is uncovered
    };
  }, []);
  useLayoutEffect(() => {
    if (document.activeElement === document.body && isOnTop()) tabStops()[0]?.focus();
  });
  useWindowEvent("keydown", (event: KeyboardEvent) => {
    if (isComposing(event) || !isOnTop()) return;
    if (event.key === "Escape") {
      event.stopImmediatePropagation();
      close();
    }
    if (event.key !== "Tab") return;
    const stops = event.shiftKey ? tabStops().reverse() : tabStops();
    const focused = document.activeElement;
    if (focused !== stops[stops.length - 1] && dialog.current?.contains(focused)) return;
    event.preventDefault();
    stops[0].focus();
  });
  return createPortal(
    <div class="backdrop" onClick={(event) => event.target === event.currentTarget && close()}>
      <dialog ref={dialog} open role="dialog" aria-modal="true" aria-labelledby={titleId}>
        <header>
          <h2 id={titleId}>{title}</h2>
          <IconButton name="close" label={t("close")} press={close} />
        </header>
        <div class="scrolls" tabIndex={0} role="group" aria-label={title}>
          {children}
        </div>
      </dialog>
    </div>,
    document.body,
  );
}

function giveFocusBack(opener: HTMLElement | null): void {
  const isWithinReach = !openDialogs.value || opener?.closest("dialog");
  if (isWithinReach && !isTyping()) opener?.focus();
}

export function useDialog(): { isOpen: boolean; open: () => void; close: () => void } {
  const [isOpen, setOpen] = useState(false);
  return { isOpen, open: () => setOpen(true), close: () => setOpen(false) };
}

/** For what lies under a sheet: out of reach of the pointer, the keyboard and a screen reader. */
export function covered(isCovered: boolean) {
  return { inert: isCovered, "aria-hidden": isCovered || undefined };
}
