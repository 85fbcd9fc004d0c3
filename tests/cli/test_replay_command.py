"""`spieltisch replay`."""

import json

import pytest

from tests.engine.scripting import GAMES
from tests.support.commands import complaint, spieltisch
from tests.support.in_process import output, refusal
from tests.support.sample_records import BROKEN, NAMES, file_with, finished


@pytest.fixture
def file(tmp_path):
    return tmp_path / "my game.json"


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_shown_step_by_step_with_its_winners(name, file):
    state, record = finished(name)
    record.write(file)
    result = spieltisch("replay", file, PYTHONIOENCODING="utf-8")
    assert (result.returncode, result.stderr) == (0, "")
    unread = result.stdout
    for step in record.steps:
        unread = unread[unread.index(step) + len(step) :]
    assert f"North {state.scores[0]}, Zoë {state.scores[1]}, 南 {state.scores[2]}" in unread
    assert " and ".join(NAMES[seat] for seat in state.winners) + " win" in unread


@pytest.mark.parametrize("name", GAMES)
def test_json_gives_the_outcome(name, file):
    state, record = finished(name)
    record.write(file)
    outcome = json.loads(output("replay", file, "--json"))
    assert (outcome["is_over"], outcome["scores"], outcome["winners"]) == (True, state.scores, state.winners)


@pytest.mark.parametrize("steps", [[], ["draw 7"]])
def test_an_unfinished_record_has_no_winners(steps, file):
    file.write_bytes(file_with(steps=steps))
    assert "stops before the game's end" in output("replay", file)
    outcome = json.loads(output("replay", "--json", file))
    assert (outcome["is_over"], outcome["scores"], outcome["winners"]) == (False, [0, 0, 0], [])


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_record_gets_one_message_with_the_file_and_the_cause(fault, file):
    content, cause = BROKEN[fault]
    file.write_bytes(content)
    message = refusal("replay", file)
    assert str(file) in message
    assert cause in message


def test_a_missing_file_or_a_folder_is_named(file):
    assert f"{file}: No such file" in complaint("replay", file, "--json")
    assert f"{file.parent}: " in complaint("replay", file.parent)


def test_names_stay_text_in_the_terminal(file):
    finished("uitbrekers", players=["[red]A[/] :smile:", "B\x1b[2J\n", "C\u202e\ud83d"])[1].write(file)
    shown = spieltisch("replay", file).stdout
    for name in ("[red]A[/] :smile:", r"B\x1b[2J\n", r"C\u202e\ud83d"):
        assert name in shown


def test_a_terminal_that_cannot_show_a_name_still_shows_the_game(file):
    finished("uitbrekers")[1].write(file)
    result = spieltisch("replay", file, PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, "")
    assert r"Zo\xeb" in result.stdout
