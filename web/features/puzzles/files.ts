/** Where each game's puzzles are. They are downloaded when they are opened, or else with the engine for offline play. */

import { files } from "../../shared/device/engine.ts";

const ADDRESSES = import.meta.glob<string>("../../games/*/puzzles.json", {
  eager: true,
  query: "?url",
  import: "default",
});

/** By game. The addresses are relative to the page. */
export const PUZZLE_FILES = new Map(
  Object.entries(ADDRESSES).map(([path, address]) => [
    path.split("/")[3],
    files.address(address).replace(files.root, ""),
  ]),
);
