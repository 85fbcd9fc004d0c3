"""The terminal and the page choose the same rules for a table, and name the same sources."""

import json
import subprocess
from importlib import import_module

from deno import find_deno_bin

from building import page
from spieltisch.games import GAMES, load
from tests.engine.generators import HELP, UITBREKERS, for_any

AS_THE_PAGE_CHOOSES = """
import * as help from "./games/help/rulebook.ts";
import * as uitbrekers from "./games/uitbrekers/rulebook.ts";
const sources = {
  help: (options) => Object.fromEntries(help.chapters(options).map(({ name, sources }) => [name, sources])),
  uitbrekers: uitbrekers.chapters,
};
const tables = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(tables.map(([game, options]) => sources[game](options))));
"""


def holding(sources):
    return [(chapter, rule, source) for chapter, rules in sources.items() for rule, source in rules.items() if source]


def test_under_any_options():
    games = [load(name, **options) for name, game in GAMES.items() for options in ({}, game.presets["box"])]

    @for_any(HELP | UITBREKERS, examples=200)
    def collect(game, seed):
        games.append(game)

    collect()
    tables = json.dumps([(game.name, game.options) for game in games])
    command = [find_deno_bin(), "eval", "--no-config", AS_THE_PAGE_CHOOSES]
    on_the_page = json.loads(subprocess.check_output(command, input=tables.encode(), cwd=page.SOURCE))
    for game, expected in zip(games, on_the_page, strict=True):
        sources = import_module(f"spieltisch.games.{game.name}.rulebook").sources(game.options)
        assert holding(sources) == holding(expected), game
        assert sum(len(chapter.rules) for chapter in game.parts.rulebook(game.options)) == len(holding(expected))
