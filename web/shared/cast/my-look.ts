/** The portrait and the colour that this person brings to a table. They are drawn by lot until the person chooses. */

import { signal } from "@preact/signals";
import { recall, remember, whenStoredElsewhere } from "../storage.ts";
import { COLOUR_NAMES } from "./colours.ts";
import { type ChosenLook, drawingOf, PORTRAITS } from "./looks.ts";

export const myLook = signal<ChosenLook>(byLot());

/** A part that is missing, or that this release cannot draw, stays as it was. */
export function chooseLook({ portrait, colour }: { portrait?: string | null; colour?: string | null }): void {
  const before = myLook.peek();
  myLook.value = {
    portrait: PORTRAITS.find((name) => name === portrait) ?? before.portrait,
    colour: COLOUR_NAMES.find((name) => name === colour) ?? before.colour,
  };
  remember("look", myLook.peek());
}

function byLot(): ChosenLook {
  const portrait = PORTRAITS[Math.floor(Math.random() * PORTRAITS.length)];
  return { portrait, colour: drawingOf(portrait).ground };
}

chooseLook(recall("look", {}));
whenStoredElsewhere("look", () => chooseLook(recall("look", {})));
