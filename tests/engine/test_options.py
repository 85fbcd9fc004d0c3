"""What `load` accepts, and what it says about the rest."""

import numpy as np
import pytest

import spieltisch as st


def complaint(name, **options):
    with pytest.raises(st.BadOption) as raised:
        st.load(name, **options)
    return str(raised.value)


def test_the_defaults_are_those_of_the_rule_sheets():
    assert st.load("help").options == {
        "players": 4,
        "zap": "close_row",
        "numbers": [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
        "specials": [7, 7, 7, 7],
        "target": 3,
        "hand_size": 4,
        "row_length": 6,
        "helping": "helper_plays",
    }
    race = {"players": 4, "path_length": 24, "counting": "every_field", "boat_values": [1, 2, 3, 4], "races": 1}
    assert st.load("uitbrekers").options == race


@pytest.mark.parametrize(
    ("name", "option", "low", "high"),
    [
        ("help", "players", 3, 5),
        ("help", "target", 1, 9),
        ("help", "hand_size", 2, 6),
        ("help", "row_length", 3, 8),
        ("uitbrekers", "players", 2, 6),
        ("uitbrekers", "path_length", 8, 60),
        ("uitbrekers", "races", 1, 9),
    ],
)
def test_a_number_is_accepted_to_the_ends_of_its_range_and_no_further(name, option, low, high):
    assert [st.load(name, **{option: value}).options[option] for value in (low, high)] == [low, high]
    for value in (low - 1, high + 1, 2**70, True, "4", 4.5, None, [4], np.array([4, 4]), np.array(4.0)):
        assert f"'{option}' must be a whole number from {low} to {high}" in complaint(name, **{option: value})


@pytest.mark.parametrize(
    ("name", "option", "value", "allowed"),
    [
        ("help", "zap", "all", "'close_row' or 'remove_last'"),
        ("help", "zap", ["close_row"], "'close_row' or 'remove_last'"),
        ("help", "numbers", [4] * 10 + [3], "at least 44"),
        ("help", "numbers", [5] * 10, "11 whole numbers"),
        ("help", "numbers", [16] * 11, "from 0 to 15"),
        ("help", "specials", [7] * 5, "4 whole numbers"),
        ("help", "specials", [7, 7, 7, -1], "from 0 to 15"),
        ("help", "specials", 7, "a list"),
        ("help", "specials", np.array(7), "a list"),
        ("help", "specials", np.ones((4, 2), dtype=int), "a list"),
        ("help", "specials", b"\1\2\3\4", "a list"),
        ("uitbrekers", "counting", "skip", "'every_field' or 'skip_occupied'"),
        ("uitbrekers", "boat_values", [1, 2, 3, 100], "from 0 to 99"),
        ("uitbrekers", "boat_values", {1, 2, 3, 4}, "a list"),
        ("uitbrekers", "boat_values", frozenset([1, 2, 3, 4]), "a list"),
    ],
)
def test_a_bad_value_is_told_the_option_and_what_is_allowed(name, option, value, allowed):
    message = complaint(name, **{option: value})
    assert f"'{option}'" in message
    assert allowed in message


def test_a_value_nested_too_deeply_to_be_quoted_is_still_a_bad_option():
    value = []
    for _ in range(20_000):
        value = [value]
    assert "'players'" in complaint("help", players=value)


def test_an_unknown_name_is_told_the_known_ones():
    assert "help, uitbrekers" in complaint("chess")
    assert "help, uitbrekers" in complaint(["help"])
    assert "Did you mean 'hand_size'?" in complaint("help", handsize=4)
    assert "no option 'zap'" in complaint("uitbrekers", zap="close_row")


def test_a_game_shares_no_list_with_its_caller():
    values = [1, 2, 3, 4]
    game = st.load("uitbrekers", boat_values=values)
    values[0] = game.options["boat_values"][1] = 9
    assert game.options["boat_values"] == [1, 2, 3, 4]


def test_the_errors_are_value_errors():
    assert issubclass(st.BadOption, ValueError)
    assert issubclass(st.IllegalStep, ValueError)
