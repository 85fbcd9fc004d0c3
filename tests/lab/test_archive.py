"""`--records` loses nothing, and mixes no runs."""

import json
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.lab import arena
from spieltisch.lab.run.archive import claimed
from tests.lab.tools import outside, records
from tests.support.in_process import refusal, run

ARENA = ["arena", "help", "--jobs", 1, "--records", "games", "--json"]


def contents():
    return {path: path.read_bytes() for path in Path("games").rglob("*") if path.is_file()}


def test_each_later_run_gets_a_folder_of_its_own_and_says_so():
    assert run(*ARENA, "--bots", "casual,random,random", "--games", 12).stderr == ""
    later = [["--games", 12, "--seed", 1], ["--games", 3], ["--games", 12], ["--games", 4, "--round-robin"]]
    for number, flags in enumerate(later, start=2):
        before, folder = contents(), Path("games", f"run-{number}")
        result = run(*ARENA, "--bots", "casual,random" + ",random" * ("--round-robin" not in flags), *flags)
        assert result.stderr == f"games holds another run, so these records go to {folder}\n"
        assert json.loads(result.stdout)["records"] == str(folder.absolute())
        assert before.items() < contents().items()
        assert {path.parent for path in contents().keys() - before.keys()} == {folder}
        assert len(records(folder)) == flags[1]


def test_python_warns_and_names_the_folder():
    game, bots = st.load("help", players=3), ["casual"] * 3
    assert arena(game, bots, 3, records="games").records == Path("games")
    with pytest.warns(UserWarning, match="holds another run") as warned:
        assert arena(game, bots, 3, records="games").records == Path("games/run-2")
    assert warned[0].filename == __file__


def test_runs_that_start_together_do_not_share_an_empty_folder():
    with claimed(Path("games")) as one, claimed(Path("games")) as other:
        assert (one, other) == (Path("games"), Path("games/run-2"))
    assert contents() == {}


def test_the_record_of_a_fault_replaces_no_other():
    bots = ",".join([outside("Illegal")] * 3)
    for seed in (0, 1, 0):
        refusal("arena", "help", "--jobs", 1, "--bots", bots, "--seed", seed)
    assert {path.name for path in Path().glob("*.json")} == {"help-fault-1.json", "help-fault-1-2.json"}
