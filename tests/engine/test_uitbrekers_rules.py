"""De Uitbrekers, rule by rule and option by option."""

from itertools import combinations

import pytest

import spieltisch as st
from tests.engine.scripting import legal, odds, play, seen
from tests.engine.uitbrekers_table import (
    COLOURS,
    IN_ORDER,
    REVERSED,
    boats,
    path,
    race_until,
    roll,
    started,
    turn,
    with_aboard,
)


def takes(colours, count, white=""):
    return {f"take {' '.join(dice)} {white}".strip() for dice in combinations(colours, count)}


def test_u1_two_to_six_play():
    assert [len(st.load("uitbrekers", players=players).new_state().scores) for players in (2, 6)] == [2, 6]
    for players in (1, 7):
        with pytest.raises(st.BadOption):
            st.load("uitbrekers", players=players)


def test_u1_nobody_owns_a_disc():
    state = turn(turn(started(), red=1, green=2, blue=3), blue=3, green=3, red=3)
    assert path(state) == {4: "red", 5: "green", 6: "blue"}


def test_u2_seven_convicts_start_in_the_prison():
    state = started()
    assert (seen(state)["prison"], path(state), boats(state)) == (COLOURS, {}, [""] * 4)


def test_u3_nothing_stacks_in_the_prison():
    state = play(turn(started(), red=1, green=2, blue=3, white=6), "back red")
    assert takes(COLOURS, 3) <= legal(state)


def test_u3_the_order_of_the_cells_is_no_step():
    assert st.load("uitbrekers").new_state().actor == 0


def test_u4_dice_show_one_to_six_and_are_rolled_in_the_order_of_the_colours():
    state = play(started(), "take white black green red")
    for die in ["red", "green", "black", "white"]:
        assert odds(state) == {f"roll {die} {pips}": pytest.approx(1 / 6) for pips in range(1, 7)}
        play(state, f"roll {die} 1")


def test_u4_the_path_has_24_fields():
    state = started()
    for _ in range(3):
        turn(state, red=6, green=5, blue=1)
    turn(state, red=5, green=1, blue=1)
    assert path(state)[23] == "red"
    assert boats(turn(state, red=1, green=1, blue=1))[0] == "red"


def test_u5_three_boats_hold_two_and_the_last_holds_one():
    assert boats(with_aboard(7)) == ["red orange", "yellow green", "blue purple", "black"]


def test_u6_everyone_chooses_among_630_bets_that_fill_the_boats():
    state = st.load("uitbrekers", players=3).new_state()
    for bet in legal(state):
        crews = [crew.split() for crew in bet.removeprefix("bet ").split("/")]
        assert [len(crew) for crew in crews] == [2, 2, 2, 1]
        assert {colour for crew in crews for colour in crew} == set(COLOURS)
    for seat in range(3):
        assert (state.actor, len(legal(state))) == (seat, 630)
        play(state, IN_ORDER)


def test_u6_bets_are_secret_until_the_race_ends():
    state = with_aboard(5)
    assert [[bet is not None for bet in seen(state, seat)["bets"]] for seat in (0, 1, None)] == [
        [True, False],
        [False, True],
        [False, False],
    ]
    assert [bet[3] for bet in seen(with_aboard(7))["bets"]] == [["black"], ["red"]]


def test_u7_the_lot_finds_the_first_player_and_play_goes_clockwise():
    state = play(st.load("uitbrekers", players=3).new_state(), ", ".join([IN_ORDER] * 3))
    assert odds(state) == {f"lead {seat}": pytest.approx(1 / 3) for seat in range(3)}
    assert play(state, "lead 1").actor == 1
    assert [turn(state, red=3, green=2, blue=1).actor for _ in range(3)] == [2, 0, 1]


def test_u8_any_three_coloured_dice_are_taken():
    assert {step for step in legal(started()) if "white" not in step} == takes(COLOURS, 3)


def test_u8_a_covered_discs_die_cannot_be_taken():
    state = turn(started(), red=2, green=2, blue=1)
    assert legal(state) == takes(COLOURS[1:], 3) | takes(COLOURS[1:], 3, "white")


def test_u8_nor_can_that_of_a_disc_in_a_boat():
    state = turn(with_aboard(0), red=6, green=1, blue=2)
    assert legal(state) == takes(COLOURS[1:], 3) | takes(COLOURS[1:], 3, "white")


def test_u9_the_white_die_may_be_added_before_the_roll():
    assert {step for step in legal(started()) if "white" in step} == takes(COLOURS, 3, "white")
    assert legal(play(roll(started(), red=1, green=2, blue=3), "move red")) == {"move green", "move blue"}


def test_u10_two_coloured_dice_once_boat_1_is_full():
    assert legal(with_aboard(2)) == takes(COLOURS[2:], 2) | takes(COLOURS[2:], 2, "white")
    assert legal(with_aboard(3)) == takes(COLOURS[3:], 2) | takes(COLOURS[3:], 2, "white")


def test_u10_two_dice_in_all_once_boat_2_is_full():
    assert legal(with_aboard(4)) == takes(COLOURS[4:], 2) | takes(COLOURS[4:], 1, "white")


def test_u11_the_limit_counts_when_the_dice_are_taken():
    state = play(roll(with_aboard(0), red=6, orange=6, yellow=1), "move red, move orange")
    assert (boats(state)[0], legal(state)) == ("red orange", {"move yellow"})


def test_u11_with_too_few_free_discs_all_their_dice_are_taken():
    state = turn(turn(started(), red=1, orange=1, yellow=1), green=1, blue=1, purple=1)
    assert legal(state) == {"take purple black", "take purple black white"}


def test_u11_one_free_disc_of_the_last_three_goes_with_or_without_the_white():
    assert legal(turn(with_aboard(4), purple=6, black=6)) == {"take black", "take black white"}


def test_u12_discs_move_by_their_roll_in_any_order_and_pass_over_each_other():
    state = roll(started(), red=1, green=5, blue=3)
    assert legal(state) == {"move red", "move green", "move blue"}
    assert path(play(state, "move blue, move red, move green")) == {1: "red", 3: "blue", 5: "green"}


def test_u13_a_disc_covers_those_it_lands_on():
    assert path(turn(started(), blue=2, red=2, green=2)) == {2: "blue red green"}


def test_u13_only_the_top_disc_moves_and_it_carries_nothing():
    state = turn(turn(started(), blue=2, red=2, green=2), green=3, black=1, yellow=4)
    assert path(state) == {1: "black", 2: "blue red", 4: "yellow", 5: "green"}
    assert {die for step in legal(state) for die in step.split()} & {"blue", "red"} == {"red"}


def test_u14_the_white_die_moves_a_disc_back_by_its_roll():
    state = play(turn(started(), red=6, green=4, blue=1, white=2), "back red")
    assert path(state) == {1: "blue", 4: "green red"}


def test_u15_the_white_die_takes_any_uncovered_disc_on_the_path_at_any_point():
    state = roll(turn(started(), red=4, green=4, blue=6), blue=1, black=2, yellow=3, white=1)
    assert {step for step in legal(state) if step.startswith("back")} == {"back green", "back blue"}
    assert "back black" in legal(play(state, "move black"))
    assert path(play(state, "back blue, move blue"))[6] == "blue"


@pytest.mark.parametrize(("white", "in_its_cell"), [(2, False), (3, True), (6, True)])
def test_u15_back_past_field_1_is_the_cell(white, in_its_cell):
    state = play(turn(started(), red=3, green=4, blue=5, white=white), "back red")
    assert ("red" in seen(state)["prison"]) == in_its_cell


def red_covered_before_its_move(**white):
    return play(roll(turn(started(), red=3, green=1, blue=6), red=2, green=2, blue=1, **white), "move green")


def test_u16_the_roll_of_a_disc_that_you_covered_goes_unused():
    state = red_covered_before_its_move()
    assert legal(state) == {"move blue"}
    assert (play(state, "move blue").actor, path(state)) == (0, {3: "red green", 7: "blue"})


def test_u16_the_white_die_must_be_played():
    state = turn(started(), red=1, green=2, blue=3, white=1)
    assert (state.actor, legal(state)) == (0, {"back red", "back green", "back blue"})


def test_u16_a_die_whose_disc_comes_free_again_must_be_played():
    state = play(red_covered_before_its_move(white=1), "move blue, back green")
    assert (state.actor, legal(state)) == (1, {"move red"})


def test_u16_the_white_die_goes_unused_when_the_path_is_empty():
    state = turn(with_aboard(0), red=6, orange=6, yellow=6, white=1)
    assert (state.actor, seen(state)["phase"]) == (0, "taking")


def test_u17_reaching_or_passing_the_last_field_takes_the_first_free_seat():
    state = turn(with_aboard(0), yellow=4, red=6, orange=2)
    assert (boats(state), path(state)) == (["yellow red", "", "", ""], {7: "orange"})


@pytest.mark.parametrize("black_has_left_its_cell", [True, False])
def test_u18_of_the_last_two_the_one_sent_back_to_prison_takes_boat_4(black_has_left_its_cell):
    state = with_aboard(5)
    if black_has_left_its_cell:
        turn(state, purple=1, black=1)
    play(roll(state, black=1, white=4), "back purple")
    assert (state.is_over, boats(state)[2:]) == (True, ["blue black", "purple"])


def test_u18_with_three_left_the_prison_ends_nothing():
    state = play(turn(with_aboard(4), purple=1, white=6), "back blue")
    assert (state.is_over, seen(state)["prison"]) == (False, ["blue", "black"])


def test_u19_when_the_sixth_boards_the_seventh_takes_boat_4():
    state = play(roll(with_aboard(5), purple=5, black=6), "move purple")
    assert (state.is_over, boats(state)[2:]) == (True, ["blue purple", "black"])


def test_u20_each_convict_in_the_boat_bet_on_scores_its_value():
    only_boat_3 = "bet yellow green / red black / blue purple / orange"
    boats_1_and_4 = "bet red yellow / blue purple / orange green / black"
    assert with_aboard(7, bets=[IN_ORDER, REVERSED, only_boat_3, boats_1_and_4]).scores == [16, 2, 6, 5]


def test_u20_scores_change_only_when_a_race_ends():
    assert with_aboard(5).scores == [0, 0]


def test_u21_the_highest_score_wins_and_equal_scores_win_together():
    assert with_aboard(7, bets=[REVERSED, IN_ORDER]).winners == [1]
    assert with_aboard(7, bets=[IN_ORDER, REVERSED, IN_ORDER]).winners == [0, 2]


def test_option_players_is_four_unless_given():
    assert st.load("uitbrekers").new_state().scores == [0, 0, 0, 0]


def test_option_path_length_moves_the_jetty():
    state = turn(turn(started(path_length=12), red=6, green=5, blue=1), red=6, green=6, blue=1)
    assert (boats(state)[0], path(state)) == ("red", {2: "blue", 11: "green"})


@pytest.mark.parametrize(("pips", "field"), [(1, 6), (2, 7), (3, 9)])
def test_option_counting_can_skip_occupied_fields_except_with_the_last_pip(pips, field):
    state = turn(started(counting="skip_occupied"), green=6, red=5, blue=1)
    play(roll(state, green=1, red=pips, blue=1), "move green, move red")
    assert path(state)[field].endswith("red")


@pytest.mark.parametrize(("pips", "field"), [(1, 5), (2, 4), (3, 2)])
def test_option_counting_skips_backward_the_same_way(pips, field):
    state = play(turn(started(counting="skip_occupied"), red=6, green=4, blue=1, white=pips), "back red")
    assert path(state)[field].endswith("red")


def test_option_boat_values_sets_the_points():
    assert with_aboard(7, boat_values=[99, 10, 0, 1]).scores == [219, 10]


def test_option_races_adds_up_races_with_new_bets_and_a_new_lot():
    state = with_aboard(7, races=2)
    assert (state.scores, state.winners, seen(state)["prison"], state.actor) == ([16, 2], [], COLOURS, 0)
    race_until(play(state, f"{REVERSED}, {REVERSED}, lead 1"), 7)
    assert (state.scores, state.winners) == ([18, 4], [0])
