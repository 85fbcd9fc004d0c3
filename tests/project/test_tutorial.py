"""Whoever follows the tutorial in a copy of the package gets a game that works."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import spieltisch as st
from tests.project.test_docs import examples

TUTORIAL = "docs/develop/add-a-game.md"


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    left_out = shutil.ignore_patterns("web", "__pycache__")  # other tests may be writing bytecode
    package = shutil.copytree(Path(st.__file__).parent, folder / "spieltisch", ignore=left_out)
    (package / "games/dare.py").write_text("\n".join(examples(TUTORIAL, "python")), encoding="utf-8")
    new_import, old, new = (line[1:] for line in examples(TUTORIAL, "diff")[0].splitlines())
    registry = package / "games/__init__.py"
    registry.write_text(registry.read_text(encoding="utf-8").replace(old, f"{new_import}\n{new}"), encoding="utf-8")

    def run(*arguments, typed=""):
        environment = {**os.environ, "PYTHONPATH": str(folder), "SPIELTISCH_CACHE": str(folder)}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, input=typed, capture_output=True, text=True, cwd=folder, env=environment)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_its_commands_play_the_game(python):
    play, arena = (shlex.split(line)[2:] for line in examples(TUTORIAL, "sh")[0].splitlines())
    assert " won." in python("-m", "spieltisch", *play, "--seed", "1", typed="hint\nstay\n")
    assert "strong" in python("-m", "spieltisch", *arena, "--games", "6", "--jobs", "1")


def test_its_views_keep_the_secrets_and_its_guesses_fit_them(python):
    check = """
import spieltisch as st
for stays in (["stay", "stay", "fold"], ["fold"] * 3):
    state = st.load("dare").new_state()
    for step in ["deal 2", "deal 5", "deal 6", *stays]:
        state.apply(state.parse(step))
        view = state.view(0)
        assert view.imagine(st.Rng(1)).view(0).to_json() == view.to_json()
    print(state.scores, [event["step"] for event in view.to_json()["history"][:3]])
"""
    assert python("-c", check).splitlines() == [f"{scores} ['deal 2', None, None]" for scores in ([0, 3, 1], [1, 1, 1])]
