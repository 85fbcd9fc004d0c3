"""Details that only a view or a bot reads, and that no legal step would give away if they were wrong."""

import pytest

import spieltisch as st
from spieltisch.core.tensor import Tensor
from tests.engine.help_table import row_of_three_and_seven, turns
from tests.engine.scripting import seen
from tests.engine.uitbrekers_table import IN_ORDER, REVERSED, roll, started, turn, with_aboard

FIELDS_IN_THE_TENSOR = slice(25, 32)


@pytest.mark.parametrize(("zap", "removed"), [("close_row", 2), ("remove_last", 1)])
def test_a_zap_says_how_many_cards_it_took(zap, removed):
    history = seen(turns(row_of_three_and_seven("4 4 zap", zap=zap), "zap"))["history"]
    assert [event["removed"] for event in history if event["type"] == "zap"] == [removed]


@pytest.mark.parametrize(("aboard", "coloured", "in_all"), [(0, 3, 4), (2, 2, 3), (3, 2, 3), (4, 2, 2)])
def test_the_view_names_the_limits_on_dice(aboard, coloured, in_all):
    assert seen(with_aboard(aboard))["dice_limits"] == {"coloured": coloured, "in_all": in_all}


def test_in_the_tensor_a_convict_in_a_boat_is_at_the_end_of_the_path():
    assert with_aboard(2).view(0).tensor()[FIELDS_IN_THE_TENSOR] == [1, 1, 5 / 8, 0, 0, 0, 0]


@pytest.mark.parametrize(("dice", "first"), [("red yellow green", "yellow"), ("green blue black", "green")])
def test_a_beginner_moves_the_foremost_disc_first_and_among_equals_the_one_wanted_soonest(dice, first):
    state = roll(turn(started([REVERSED, IN_ORDER]), red=1, orange=2, yellow=3), **dict.fromkeys(dice.split(), 6))
    assert state.spell(st.bot("casual", seed=0).choose(state.view(1))) == f"move {first}"


def test_a_tensor_may_be_longer_than_those_of_our_games():
    tensor = Tensor()
    tensor.add(0.5)
    tensor.one_hot(299, 300)
    tensor.shares([1], 4, 2)
    assert list(tensor.numbers) == [0.5, *[0] * 299, 1, 0.25, 0]
