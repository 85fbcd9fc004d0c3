/**
 * The browser's Back closes what lies over a screen before it leaves that screen.
 *
 * Each open layer has an entry in the history, with the screen's own address. A layer that is closed in another way
 * takes its entry back. An entry that has outlived its layer, after a reload or a link in a dialog, is stepped over.
 */

import { useLayoutEffect, useRef } from "preact/hooks";

/** What an entry's state says about it. */
interface Mark {
  /** The same for a screen's own entry and for those of its layers. */
  screen: number;
  /** How many layers are open. */
  depth: number;
  /** Whether another screen's entry comes after this screen's. */
  leadsOn?: boolean;
}

/** In milliseconds. */
const LONGEST_TRAVEL = 1000;

const layers: { close: () => void }[] = [];
const markHere = (): Mark | undefined => history.state?.layer;
const stateWith = (layer: Mark) => ({ ...history.state, layer });

let previous = markHere();
/** Set while the page itself moves through the history, which takes a moment. */
let isTravelling = false;
let hasStayedOnScreen = false;
/** The address of another screen that has been reached. Its `hashchange` may come after further steps through the history. */
let newScreen: string | null = null;

/** While `isOpen`, the browser's Back calls `close`. Of several such layers, the newest is closed first. */
export function useBackCloses(isOpen: boolean, close: () => void): void {
  const layer = useRef({ close }).current;
  layer.close = close;
  useLayoutEffect(() => {
    if (!isOpen) return;
    layers.push(layer);
    queueMicrotask(matchHistoryToLayers);
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      queueMicrotask(matchHistoryToLayers);
    };
  }, [isOpen]);
}

function matchHistoryToLayers(): void {
  if (isTravelling) return;
  const { screen, depth } = markHere() ?? { screen: Math.random(), depth: 0 };
  if (depth > layers.length) travel(-1);
  if (depth >= layers.length) return;
  if (depth === 0) history.replaceState(stateWith({ screen, depth }), "");
  previous = { screen, depth: depth + 1 };
  history.pushState(stateWith(previous), "");
  matchHistoryToLayers();
}

function travel(direction: 1 | -1): void {
  isTravelling = true;
  history.go(direction);
}

function arrive(): void {
  const [from, here, wasTravelling] = [previous, markHere(), isTravelling];
  [previous, isTravelling] = [here, false];
  hasStayedOnScreen = here !== undefined && here.screen === from?.screen;
  if (!hasStayedOnScreen) newScreen = location.href;
  if (!here) {
    if (wasTravelling && from?.depth && !from.leadsOn) noteOvertaking();
    return;
  }
  if (here.depth > (hasStayedOnScreen ? layers.length : 0)) stepOver(here, from);
  else if (wasTravelling) matchHistoryToLayers();
  else if (hasStayedOnScreen) closeAbove(here.depth);
}

function closeAbove(depth: number): void {
  for (const layer of layers.slice(depth).reverse()) layer.close();
  setTimeout(matchHistoryToLayers); // for a layer that stays all the same
}

function stepOver(here: Mark, from?: Mark): void {
  const isForward = from?.screen === here.screen && from.depth < here.depth;
  if (!isForward && (from?.screen !== here.screen || from.leadsOn)) {
    previous = { ...here, leadsOn: true };
    history.replaceState(stateWith(previous), "");
  }
  travel(isForward && here.leadsOn ? 1 : -1);
}

/** The page has gone to a new address just as a layer's entry was taken back. If that still happens, it goes again. */
function noteOvertaking(): void {
  const wanted = location.hash;
  const goAgain = () => markHere() && setTimeout(() => location.assign(wanted));
  addEventListener("popstate", goAgain, { once: true });
  setTimeout(() => removeEventListener("popstate", goAgain), LONGEST_TRAVEL);
}

/** A replay writes its position into the address, so a screen's entries may differ. The newest address is kept. */
function keepAddress(event: HashChangeEvent): void {
  const isNewScreen = event.newURL === newScreen;
  if (isNewScreen) newScreen = null;
  if (isNewScreen || !hasStayedOnScreen) return;
  event.stopImmediatePropagation();
  history.replaceState(history.state, "", event.oldURL);
}

addEventListener("popstate", arrive);
addEventListener("hashchange", keepAddress, true);
// Also when the page comes back from the browser's memory.
addEventListener("pageshow", () => {
  [previous, isTravelling] = [markHere(), false];
  matchHistoryToLayers();
});
