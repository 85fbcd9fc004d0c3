/**
 * A browser that translates the page swaps its text nodes for others, and Preact would go on writing to nodes that are
 * not shown. So the originals are put back while it draws, and a translation returns only if its words are unchanged.
 */

import { options } from "preact";

const translations = new Map<Text, ChildNode>();

function noteSwaps(changes: MutationRecord[]): void {
  const added = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]));
  for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
    const original = removedNodes[0];
    const standIn = [addedNodes[0], previousSibling, nextSibling].find((node) => node && added.has(node));
    if (original instanceof Text && !original.isConnected && standIn) translations.set(original, standIn as ChildNode);
  }
}

export function drawUnderTranslations(): void {
  const observer = new MutationObserver(noteSwaps);
  observer.observe(document.body, { childList: true, subtree: true });
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      noteSwaps(observer.takeRecords());
      const swaps = [...translations].map(([original, standIn]) => ({ original, standIn, words: original.data }));
      for (const { original, standIn } of swaps) {
        if (standIn.isConnected) standIn.replaceWith(original);
        else translations.delete(original);
      }
      draw();
      for (const { original, standIn, words } of swaps) {
        if (translations.has(original) && original.isConnected && original.data === words)
          original.replaceWith(standIn);
        else translations.delete(original);
      }
      observer.takeRecords(); // our own
    });
}
