/** A sheet over the whole screen. It is a child of whatever opened it, so it is as up to date, and goes with it. */

import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./controls.tsx";
import { useWindowEvent } from "./hooks.ts";
import { useNoReload } from "./release.ts";
import { t } from "./texts.ts";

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
  useNoReload();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    openDialogs.value++;
    tabStops()[0]?.focus();
    return () => {
      openDialogs.value--;
      setTimeout(() => openDialogs.value || opener?.focus()); // once the screen is uncovered
    };
  }, []);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) tabStops()[0]?.focus();
  });
  useWindowEvent("keydown", (event: KeyboardEvent) => {
    if (event.key === "Escape") {
      event.stopPropagation();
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
      <dialog ref={dialog} open role="dialog" aria-modal="true" aria-labelledby="dialog-title">
        <header>
          <h2 id="dialog-title">{title}</h2>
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

export function useDialog(): { isOpen: boolean; open: () => void; close: () => void } {
  const [isOpen, setOpen] = useState(false);
  return { isOpen, open: () => setOpen(true), close: () => setOpen(false) };
}

/** For what lies under a sheet: out of reach of the pointer, the keyboard and a screen reader. */
export function covered(isCovered: boolean) {
  return { inert: isCovered, "aria-hidden": isCovered || undefined };
}
