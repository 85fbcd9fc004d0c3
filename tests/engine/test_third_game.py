"""A game that the package has never heard of gets the searching bots and the coach."""

import pytest

import spieltisch as st
from spieltisch.bots import coach
from tests.engine.scripting import play
from tests.engine.third_game import AGAIN, KEEP, Reroll


def holding(pips):
    return play(Reroll({}).new_state(), f"roll 3, keep, roll {pips}")


@pytest.mark.parametrize(("level", "effort"), [("strong", 1), ("expert", 0.2)])
def test_the_bots_keep_a_high_roll_and_not_a_low_one(level, effort):
    bot = st.bot(level, seed=1, effort=effort)
    assert [bot.choose(holding(pips).view(1)) for pips in (1, 2, 5, 6)] == [AGAIN, AGAIN, KEEP, KEEP]


def test_the_coach_hints_and_judges():
    view = holding(6).view(1)
    advice = {"step": "keep", "reason": "simulations", "facts": {}}
    assert coach.hint(view, seed=1, effort=0.2) == advice
    assert coach.judge(view, KEEP, seed=1, effort=0.2) is None
    assert coach.judge(view, AGAIN, seed=1) == {**advice, "cost": pytest.approx(11 / 12 - 1 / 2, abs=0.05)}


def test_the_chart_has_the_odds_and_there_are_no_tells():
    state = play(holding(1), "again")
    assert coach.winning_chances(state, seed=1, effort=10) == pytest.approx([2.5 / 6, 3.5 / 6], abs=0.05)
    assert coach.tells(state, 0) == []
