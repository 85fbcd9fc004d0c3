// Adds bytecode beside each Python file in a folder. It must come from the Python that will run it, which is Pyodide.
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder] = Deno.args;
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ indexURL: `${pyodideFolder}/` });
const bytecodeOf = pyodide.runPython(`
import importlib.util, marshal, pyodide.ffi

def bytecode_of(source, name):
    # Without docstrings, the libraries are a third smaller.
    code = compile(source.to_bytes(), name, "exec", dont_inherit=True, optimize=0 if name.startswith("spieltisch") else 2)
    return pyodide.ffi.to_js(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))

bytecode_of
`);
for (const [number, name] of JSON.parse(Deno.readTextFileSync(`${folder}/names.json`)).entries())
  Deno.writeFileSync(`${folder}/${number}.pyc`, bytecodeOf(Deno.readFileSync(`${folder}/${number}.py`), name));
