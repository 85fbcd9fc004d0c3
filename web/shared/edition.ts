/** The same page comes from a server, or from a static host. There it has no server, and all games are on the device. */

import type { Catalogue } from "./wire.ts";

/** `spieltisch site` writes it into the page, so that the front page need not wait for the engine. */
export const builtInCatalogue: Catalogue | null = JSON.parse(
  document.getElementById("catalogue")?.textContent ?? "null",
);
export const isStatic = builtInCatalogue !== null;

/** A game stays where it began, and its id says where that was. */
export const isOnDevice = (tableId: string) => tableId.startsWith("device-");
