/** Bundles one file of this folder into a plain script, and prints it. Its exports become the global `specimen`. */

import process from "node:process";
import { build } from "vite";

const lib = { entry: `tests/specimens/${process.argv[2]}`, formats: ["iife"], name: "specimen" };
const [{ output }] = await build({
  configFile: false,
  logLevel: "error",
  oxc: { jsx: { importSource: "preact" } },
  build: { write: false, lib },
});
process.stdout.write(output[0].code);
