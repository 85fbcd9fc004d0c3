"""`Record`: writing, reading and replaying."""

import json
from dataclasses import replace

import pytest

import spieltisch as st
from spieltisch.records.reading import LARGEST_FILE
from tests.engine.scripting import GAMES
from tests.support.sample_records import BROKEN, NAMES, file_with, finished


@pytest.mark.parametrize("name", GAMES)
def test_a_record_is_written_read_and_replayed(name, tmp_path):
    state, record = finished(name)
    record.write(tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_bytes()) == {
        "format": 1,
        "game": name,
        "options": {option: value for option, value in state.game.options.items() if option != "helping"},
        "players": NAMES,
        "steps": [state.spell(step) for step in state.steps],
    }
    read = st.Record.read(tmp_path / "game.json")
    assert read == record
    assert read.replay().view(0) == state.view(0)


def test_a_record_may_stop_early_and_leave_out_options_and_names():
    record = st.Record.loads(file_with())
    assert (record.options, len(record.players)) == (st.load("help", players=3).options, 3)
    assert [len(state.steps) for state in record.states()] == [0, 1, 2]
    assert not record.replay().is_over


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_is_read_as_editors_save_it(encoding):
    _, record = finished("uitbrekers")
    assert st.Record.loads(record.dumps().replace("\n", "\r\n").encode(encoding)) == record


def test_a_record_is_read_as_people_type_it():
    options = {"Players ": "3", "zap": "Remove_Last", "specials": [1.0, "2", 3, 4]}
    typed = st.Record.loads(file_with(format="1", game=" Help", options=options, steps=["Draw  JOKER"]))
    assert typed.options == st.load("help", players=3, zap="remove_last", specials=[1, 2, 3, 4]).options
    assert st.Record.of(typed.replay()).steps == ["draw joker"]


def test_any_name_survives_a_file(tmp_path):
    _, record = finished("uitbrekers", players=['"\\\n', "half a pair \ud83d"])
    record.write(tmp_path / "game.json")
    assert st.Record.read(tmp_path / "game.json") == record


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_record_is_told_the_place_and_the_cause(fault):
    content, cause = BROKEN[fault]
    with pytest.raises(st.BadRecord) as raised:
        st.Record.loads(content).replay()
    assert cause in str(raised.value)


def test_a_step_after_the_end_is_refused():
    _, record = finished("help")
    with pytest.raises(st.BadRecord, match=f"Step {len(record.steps) + 1}: .* the game is over"):
        replace(record, steps=[*record.steps, "zap"]).replay()


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "game.json").write_bytes(file_with() + b" " * LARGEST_FILE)
    with pytest.raises(st.BadRecord, match="larger than 16 MB"):
        st.Record.read(tmp_path / "game.json")
