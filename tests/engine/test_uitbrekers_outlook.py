"""What a view of De Uitbrekers says about today's order, and about the dice that leave nothing to choose."""

import pytest

import spieltisch as st
from tests.engine.scripting import seen
from tests.engine.uitbrekers_table import roll, started, turn, with_aboard


def test_the_standing_fills_the_boats_from_the_front_and_leaves_out_the_prison():
    state = started()
    assert (seen(state)["standing"], state.view(0).to_json()["standing_points"]) == ([[], [], [], []], [0, None])
    turn(state, red=5, green=5, yellow=6)
    assert seen(state)["standing"] == [["yellow", "green"], ["red"], [], []]
    turn(state, orange=1, blue=2, purple=3)
    assert seen(state)["standing"] == [["yellow", "green"], ["red", "purple"], ["blue", "orange"], ["black"]]
    points = [state.view(seat).to_json()["standing_points"] for seat in (0, 1, None)]
    assert points == [[3 + 4, None], [None, 3], [None, None]]


def test_at_the_end_the_standing_is_the_result():
    view = seen(with_aboard(7))
    assert (view["standing"], view["standing_points"]) == (view["boats"], view["scores"])


def test_dice_that_never_meet_have_one_order_and_the_first_of_them_settles_the_turn():
    view = seen(roll(started(), red=1, green=2, blue=3))
    assert view["orders"] == [["move red", "move green", "move blue"]]
    assert view["moves"][1]["rest_of_turn"] == ["move red", "move blue"]


def test_two_dice_that_meet_have_two_orders_and_the_third_settles_nothing():
    view = seen(roll(started(), red=2, green=2, blue=3))
    assert view["orders"] == [["move red", "move green", "move blue"], ["move green", "move red", "move blue"]]
    assert [len(move["rest_of_turn"]) for move in view["moves"]] == [2, 2, 0]
    orders = seen(roll(started(), red=3, green=2, blue=2))["orders"]
    assert [order[0] for order in orders] == ["move green", "move blue"]


def test_the_two_seats_of_one_boat_are_alike():
    assert len(seen(roll(with_aboard(0), red=6, orange=6, green=1))["orders"]) == 1
    assert len(seen(roll(with_aboard(0), red=6, orange=6, yellow=6))["orders"]) == 3


def position(state):
    view = seen(state)
    ended = [event["boats"] for event in view["history"] if event["type"] == "race_end"]
    return str([view["path"], view["prison"], [sorted(crew) for crew in view["boats"]], ended])


def after(state, steps):
    following = state.copy()
    for step in steps:
        following.apply(following.parse(step))
    return following


def endings(state, verbs):
    moves = [move["step"] for move in seen(state)["moves"] if move["step"].startswith(verbs)]
    return set().union(*(endings(after(state, [move]), verbs) for move in moves)) or {position(state)}


@pytest.mark.parametrize("counting", ["every_field", "skip_occupied"])
def test_the_orders_reach_every_position_and_the_rest_of_a_turn_takes_no_choice_away(counting):
    game = st.load("uitbrekers", players=2, path_length=9, races=2, counting=counting).new_state()
    game.play_out(st.Rng(5))
    settled = 0
    for state in st.Record.of(game).states():
        view = seen(state)
        if view["orders"]:
            assert sorted(position(after(state, order)) for order in view["orders"]) == sorted(endings(state, "move"))
        for move in view["moves"]:
            if move["rest_of_turn"]:
                settled += 1
                end = after(state, [move["step"], *move["rest_of_turn"]])
                assert endings(after(state, [move["step"]]), ("move", "back")) == {position(end)}
                assert seen(end)["moves"] == []
    assert settled > 10
