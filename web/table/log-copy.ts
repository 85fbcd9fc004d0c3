/** The log as notes, which "Paste or type notes" opens as the same game. */

import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../shared/texts.ts";
import type { View } from "../shared/wire.ts";

/** What notes take to stand between two names. */
const SPLITS_A_NAME = /[,;&]|\s(and|und|en)\s/;

/** The headings say what the sentences cannot: who sits where, and under which rules. */
export function logAsNotes({ game, options }: View, names: string[], sentences: string[]): string {
  const players = names.map((name) => (SPLITS_A_NAME.test(name) ? `"${name}"` : name));
  const rules = Object.entries(options)
    .filter(([name]) => name !== "players")
    .map(([name, value]) => {
      const key = `${game}.option.${name}`;
      return `${t(key)}: ${typeof value === "string" ? t(`${key}.${value}`) : [value].flat().join(", ")}`;
    });
  return [t(`${game}.title`), t("log.players", { names: players.join(", ") }), ...rules, "", ...sentences, ""].join(
    "\n",
  );
}

/** Whoever selects the whole list and copies it gets these `notes`. Any other selection is copied as it is. */
export function useCopyAsNotes(list: RefObject<HTMLElement | null>, notes: () => string | undefined): void {
  useEffect(() => {
    const copy = (event: ClipboardEvent) => {
      const [selection, element] = [getSelection(), list.current];
      const ends = [element?.firstElementChild, element?.lastElementChild];
      const isShown = Boolean(element?.getClientRects().length);
      const text = isShown && ends.every((end) => end && selection?.containsNode(end, true)) && notes();
      if (!text) return;
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", copy);
    return () => document.removeEventListener("copy", copy);
  }, [notes]);
}

/** This way works over plain HTTP too, where a page has no `navigator.clipboard`. */
export function copyAll(list: HTMLElement | null): boolean {
  if (list) getSelection()?.selectAllChildren(list);
  const isCopied = document.execCommand("copy");
  getSelection()?.removeAllRanges();
  return isCopied;
}
