"""The user's own bots: how they are found, and what is said when they fail."""

import pickle
from pathlib import Path

import pytest

import spieltisch as st
from spieltisch.lab import FaultyBot, arena
from tests.lab import bots
from tests.lab.tools import outside
from tests.support.commands import complaint
from tests.support.in_process import figures, refusal

PICKING = "class Bot:\n    def choose(self, view):\n        return view.legal_steps()[{}]\n"


def against(bot, jobs=1):
    return ["arena", "help", "--games", 30, "--jobs", jobs, "--bots", f"random,{bot},casual"]


def shares(result):
    return [bot["win_share"] for bot in result["bots"]]


def test_a_module_in_the_current_folder_plays_as_the_same_file_does():
    Path("my_lowest.py").write_text(PICKING.format(0))
    assert shares(figures(*against("my_lowest:Bot", jobs=2))) == shares(figures(*against("my_lowest.py:Bot")))


def test_two_files_of_one_name_stay_apart_and_may_import_their_neighbours():
    Path("low é").mkdir()
    Path("low é/bot.py").write_text(PICKING.format(0))
    Path("high").mkdir()
    Path("high/places.py").write_text("from_the_end = -1")
    Path("high/bot.py").write_text("from places import from_the_end\n" + PICKING.format("from_the_end"))
    low, high, _ = shares(
        figures("arena", "help", "--jobs", 1, "--games", 90, "--bots", "low é/bot.py:Bot,high/bot.py:Bot,random")
    )
    assert low > 2 * high


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bot_s_file_is_read_as_windows_saves_it(encoding):
    Path("bot.py").write_bytes(("# Zoë\n" + PICKING.format(0)).replace("\n", "\r\n").encode(encoding))
    assert shares(figures(*against("bot.py:Bot"))) == shares(figures(*against(outside("First"))))


def test_a_bot_that_raises_is_named_with_the_record_that_reproduces_it():
    message = complaint(*against(outside("Raising"), jobs=2))
    [file] = Path().glob("help-fault-*.json")
    assert all(part in message for part in (":Raising'", "ZeroDivisionError", "bots.py, line", file.name))
    state = st.Record.read(file).replay()
    assert f"seat {state.actor}" in message
    with pytest.raises(ZeroDivisionError):
        bots.Raising().choose(state.view(state.actor))
    assert refusal(*against(outside("Raising"))) == message


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Illegal", "chose an illegal step: 'sorry' is not allowed"),
        ("Wordy", "A step is an integer"),
        ("Leaving", "raised SystemExit(0)"),
    ],
)
def test_a_bot_that_does_not_play_by_the_rules_is_named(bot, cause):
    with pytest.raises(FaultyBot) as raised:
        arena(st.load("help", players=3), ["random", outside(bot), "casual"], 3)
    fault = pickle.loads(pickle.dumps(raised.value))
    assert cause in str(fault)
    assert (fault.record.players[fault.seat], fault.record.replay().actor) == (outside(bot), fault.seat)


def test_a_bot_that_takes_its_process_down_stops_the_run():
    assert "A worker process died" in complaint(*against(outside("Crashing"), jobs=2))


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("none.py:Bot", "none.py: No such file"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        (":Bot", "Empty module name"),
        ("broken.py:Bot", "not valid Python"),
        ("failing.py:Bot", "raised KeyError(1) at failing.py, line 2"),
        (outside("Frist"), "choose from First, Seeded"),
        (outside("Idle"), "no method choose"),
        (outside("Demanding"), "depth"),
    ],
)
def test_a_bot_that_cannot_be_made_gets_one_clear_line(bot, cause):
    Path("broken.py").write_text("class Bot\n")
    Path("failing.py").write_text("\n{}[1]\n")
    assert cause in refusal(*against(bot))
