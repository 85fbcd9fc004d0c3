/** Starts Pyodide from our packs, which are all the files that it gets. */

import { type Lockfile, loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: it comes without types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

type Unpacked = Map<string, Uint8Array<ArrayBuffer>>;

const NOWHERE = "https://packs.invalid/";

export async function startPython(interpreter: Unpacked): Promise<PyodideAPI> {
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  // Pyodide takes its files only by their addresses.
  globalThis.fetch = async (address, request) => {
    const file = interpreter.get(String(address).replace(NOWHERE, ""));
    return file ? new Response(file, { headers: { "Content-Type": "application/wasm" } }) : realFetch(address, request);
  };
  try {
    return await new Promise((resolve, reject) => {
      // If the browser is too old for it, Pyodide would only log that and wait for ever.
      WebAssembly.instantiateStreaming = (...given) => {
        const instance = realInstantiate(...given);
        instance.catch(reject);
        return instance;
      };
      const lockFileContents = { info, packages: {} } as Lockfile;
      loadPyodide({ indexURL: NOWHERE, createPyodideModule, lockFileContents }).then(resolve, reject);
    });
  } finally {
    [globalThis.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}

export function install({ FS, runPython }: PyodideAPI, libraries: Unpacked): void {
  const folder = runPython("import sys; sys.path[-1]");
  for (const [name, content] of libraries) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content);
  }
}
