"""A game that the package has never heard of gets the searching bots and the coach."""

import pytest

import spieltisch as st
from spieltisch.bots import coach
from tests.engine.scripting import play
from tests.support.third_game import ROLL, STOP, Nerve


def last_to_play(pips):
    """Seat 0 has stopped on four pips, so it has 5, 6 or 7 points. Seat 1 holds a 1, and may go up to 9."""
    rolls = "".join(f", roll, pips {each}" for each in pips)
    return play(Nerve({}).new_state(), f"deal 2, deal 1, lead 0, roll, pips 4, stop{rolls}")


@pytest.mark.parametrize(("level", "effort"), [("strong", 1), ("expert", 0.2)])
def test_the_bots_roll_on_while_they_are_behind_and_stop_when_they_are_ahead(level, effort):
    bot = st.bot(level, seed=1, effort=effort)
    assert [bot.choose(last_to_play(pips).view(1)) for pips in ([1], [3], [4, 3], [4, 4])] == [ROLL, ROLL, STOP, STOP]


def test_the_coach_hints_and_judges():
    view = last_to_play([4, 4]).view(1)
    advice = {"step": "stop", "reason": "simulations", "facts": {}, "chance": 1, "other": {"step": "roll", "chance": 0}}
    assert coach.hint(view, seed=1, effort=0.2) == advice
    assert coach.judge(view, STOP, seed=1, effort=0.2) is None
    assert coach.judge(view, ROLL, seed=1, effort=0.2) == {**advice, "cost": pytest.approx(1)}


def test_the_chart_has_the_odds_and_there_are_no_tells():
    state = play(last_to_play([4, 3]), "roll")  # only a 1 keeps it within the limit, and then it must stop by luck
    assert coach.winning_chances(state, seed=1, effort=10) == pytest.approx([7 / 8, 1 / 8], abs=0.04)
    assert coach.tells(state, 0) == []
