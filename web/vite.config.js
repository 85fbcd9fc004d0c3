import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { build } from "vite";

const target = ["safari15", "ios15", "chrome94", "firefox93"];
const outDir = "../src/spieltisch/web";
// building/page.py writes this file. The packs themselves may come later.
const packs = JSON.parse(readFileSync("node_modules/.packs/names.json", "utf8"));
const engineFiles = Object.fromEntries(Object.entries(packs).map(([part, name]) => [part, `web/assets/${name}`]));
const define = { ENGINE_FILES: JSON.stringify(engineFiles) };
/** These are of no use offline without the engine, so only those who keep the engine get them unasked. */
const WITH_THE_ENGINE = /\/worker-|\/puzzles-.*\.json$/;

/** Names the release after its files, and builds the service worker with their list. */
function release() {
  let described;
  return {
    name: "release",
    enforce: "post",
    generateBundle(_, bundle) {
      const index = bundle["index.html"];
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const [withEngine, page] = [true, false].map((is) => assets.filter((name) => WITH_THE_ENGINE.test(name) === is));
      const hash = createHash("sha256").update(index.source).update(assets.sort().join());
      // Its subfolders hold pictures for chat programs, which a visitor never needs.
      const files = readdirSync("public", { withFileTypes: true }).filter((each) => each.isFile());
      const icons = files.map(({ name }) => name).sort();
      for (const name of icons) hash.update(readFileSync(`public/${name}`));
      described = {
        name: hash.digest("hex").slice(0, 12),
        page: [...page, ...icons].map((name) => `web/${name}`),
        engine: [...withEngine.map((name) => `web/${name}`), ...Object.values(engineFiles)].filter(isNeededToPlay),
      };
      index.source = index.source.replace("<html", `<html data-release="${described.name}"`);
    },
    async writeBundle() {
      const lib = { entry: "service-worker.ts", formats: ["iife"], name: "_", fileName: () => "service-worker.js" };
      const settings = { outDir, emptyOutDir: false, copyPublicDir: false, target, lib };
      await build({ configFile: false, define: { ...define, RELEASE: JSON.stringify(described) }, build: settings });
    },
  };
}

/** Pyodide's WebAssembly is in a pack. Vite would add a second copy for this address, which is never used. */
const withoutWasm = {
  name: "without-wasm",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("pyodide.asm.mjs") ? code.replace('new URL("pyodide.asm.wasm",import.meta.url)', "null") : null,
};

const isNeededToPlay = (name) => name !== engineFiles.licenses;

export default {
  base: "./",
  define,
  plugins: [release()],
  build: {
    outDir,
    emptyOutDir: true,
    target,
    assetsInlineLimit: 0, // the Content-Security-Policy allows no data: address
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
    // Chromium then compiles the page while it loads, rather than each function at the touch that first needs it.
    rolldownOptions: { output: { postBanner: "//# allFunctionsCalledOnLoad" } },
  },
  // Pyodide runs only in a module. In one file, it is either kept or not.
  worker: { format: "es", plugins: () => [withoutWasm], rolldownOptions: { output: { codeSplitting: false } } },
  experimental: {
    // The server has index.html at its root and all else under web/, behind whatever path a proxy adds.
    renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `web/${file}` : { relative: true }),
  },
};
