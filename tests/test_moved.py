"""The release's import paths, names and pickles keep working."""

import importlib
import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch import moved
from tests.engine.scripting import wander

STORED = Path(__file__).parent / "stored"
RELEASED = json.loads((STORED / "release-names.json").read_text())


def in_a_new_process(code):
    return subprocess.run([sys.executable, "-c", code], check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_module_offers_its_public_names(name):
    module = importlib.import_module(name)
    assert [public for public in RELEASED[name].split() if not hasattr(module, public)] == []
    assert not hasattr(module, "no_such_name")


def test_the_table_has_only_released_modules():
    assert [old for old in moved.MOVED if moved.PREFIX + old not in RELEASED] == []


@pytest.mark.parametrize(
    "code",
    [
        "from spieltisch.core.outlook import Outlook as found",
        "from spieltisch.games.help import cards, rule_of_thumb; found = rule_of_thumb.choose",
        "from spieltisch.games.help.rules import HelpState as found",
        "from spieltisch.games.help.rules import *; found = HelpState",
        "from spieltisch.games.uitbrekers.board import *; found = Board",
        "import spieltisch.games.uitbrekers.bets; found = spieltisch.games.uitbrekers.bets.points",
        "import spieltisch; found = spieltisch.core.tally.Tally",
    ],
)
def test_each_way_to_import_works_as_a_programs_first_line(code):
    assert in_a_new_process(f"{code}; print(found.__module__)").startswith("spieltisch.")


def test_a_path_that_never_existed_is_not_found():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("spieltisch.games.help.traits")


def test_methods_that_became_functions_are_still_methods():
    state = wander(st.load("help").new_state(), st.Rng(1), 17)
    while state.actor == st.CHANCE:
        wander(state, st.Rng(1), 1)
    assert state.view(state.actor).position().legal_steps() == state.legal_steps()
    assert st.load("uitbrekers").new_state().board.foremost(discs=0b101) == 0b101


@pytest.mark.parametrize("engine", ["compiled", "interpreted"])
@pytest.mark.parametrize("game", ["help", "uitbrekers"])
def test_what_the_release_pickled_loads_and_plays_on(game, engine):
    """Each sample has a state, its actor's view, and the bots with what they chose next."""
    state, view, choices = pickle.loads((STORED / f"release-{engine}.pickle").read_bytes())[game]
    assert view == state.view(state.actor)
    assert (view.to_json(), view.tensor()) == (state.view(state.actor).to_json(), state.view(state.actor).tensor())
    assert view.imagine(st.Rng(1)).view(view.seat) == view
    for level in ("random", "casual"):
        bot, step = choices[level]
        assert bot.choose(view) == step
    for level in ("strong", "expert"):
        assert choices[level][0].choose(view) in view.legal_steps()


def test_a_program_that_builds_on_the_servers_released_parts_runs():
    assert in_a_new_process((STORED / "release-server-program.txt").read_text()).split() == [
        "True",
        "False",
        "True",
        "1",
        "True",
        "3",
        "True",
        "8",
    ]
