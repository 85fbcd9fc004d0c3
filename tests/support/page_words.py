"""What the page's own code says about games: the log, and the log as it is copied."""

import json
import subprocess

from deno import find_deno_bin

from building import page

LANGUAGES = ["en", "de", "nl"]

# Vite runs the page's modules as the build would bundle them, with just enough of a browser to choose a language.
ON_THE_PAGE = """
import { runnerImport } from "vite";
globalThis.history = {};
Object.defineProperty(navigator, "languages", { value: ["en"] });
const { tellFrom, logAsNotes, settings } = (await runnerImport("./tests/log-words.ts")).module;
const { games, languages } = await new Response(Deno.stdin.readable).json();
const told = languages.map((language) => {
  settings.value = { ...settings.value, language };
  return games.map(([view, names]) => [tellFrom(view, 0, names), logAsNotes(view, names, tellFrom(view, 0, names))]);
});
console.log(JSON.stringify(told));
"""


def logs_of(games):
    """By language, for each view with its players' names: the log's sentences, oldest first, and its copy."""
    asked = json.dumps({"games": [(view.to_json(), names) for view, names in games], "languages": LANGUAGES})
    told = subprocess.check_output([find_deno_bin(), "eval", ON_THE_PAGE], input=asked.encode(), cwd=page.SOURCE)
    return dict(zip(LANGUAGES, json.loads(told), strict=True))
