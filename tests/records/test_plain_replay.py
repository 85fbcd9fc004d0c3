"""The rules alone replay steps in the notation. Other wordings are read as notes are."""

from dataclasses import replace

import pytest

import spieltisch as st
from spieltisch.records.account import Account
from tests.support.sample_records import finished


@pytest.mark.parametrize("game", ["help", "uitbrekers"])
def test_steps_in_the_notation_need_no_reader(game, monkeypatch):
    state, record = finished(game)
    monkeypatch.delattr(Account, "take")
    assert record.replay().steps == state.steps


def test_another_wording_in_the_middle_gives_the_same_states():
    state, record = finished("uitbrekers")
    place = next(place for place, step in enumerate(record.steps) if place > 30 and step == "move red")
    worded = replace(record, steps=[*record.steps[:place], "rot ziehen", *record.steps[place + 1 :]])
    assert [each.steps for each in worded.states()] == [state.steps[:end] for end in range(len(state.steps) + 1)]
    assert all(first is last for first, *_, last in (worded.states(), record.states()))


def test_a_late_illegal_step_is_named_by_its_number():
    _, record = finished("help")
    with pytest.raises(st.BadRecord, match="Step 31: 'lead 0'"):
        replace(record, steps=[*record.steps[:30], "lead 0"]).replay()
