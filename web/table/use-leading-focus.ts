import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { openDialogs } from "../shared/dialog.tsx";
import { isTyping } from "../shared/typing.ts";

/** Leads the keyboard to where the choice goes on whenever `cue` changes, and parks it on the status in between. */
export function useLeadingFocus(stage: RefObject<HTMLElement | null>, isCovered: boolean, cue: unknown[]): void {
  const lead = () => {
    const next = [...(stage.current?.querySelectorAll<HTMLElement>("[data-next], .actions .primary:enabled") ?? [])];
    if (isCovered || openDialogs.peek() || isTyping()) return;
    if (next.some((control) => control === document.activeElement)) return;
    (next[0] ?? stage.current?.querySelector<HTMLElement>(".status"))?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (document.activeElement?.closest(".status, .board, .actions:not(.replay-controls)")) lead();
  }, cue);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) lead();
  });
}
