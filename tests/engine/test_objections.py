"""An illegal step is refused with a reason that is true of the situation."""

import pytest

import spieltisch as st
from tests.engine.help_table import dealt, row_of_three_and_seven, stuck, turns
from tests.engine.refusals import check
from tests.engine.scripting import play, refusal
from tests.engine.uitbrekers_table import IN_ORDER, roll, started, turn, with_aboard

SITUATIONS = {
    "both 1s dealt": lambda: play(st.load("help").new_state(), "draw 1, draw 1"),
    "tie": lambda: dealt("2 2", "3 4", "2 9"),
    "opening": lambda: dealt("3 4", "5 5", "6 6"),
    "drawing": lambda: play(dealt("3 4", "5 5", "6 6"), "play 3"),
    "3 and 7 out": lambda: row_of_three_and_seven("7 joker switch"),
    "behind a no": lambda: turns(dealt("1 4", "no 9", "3 5"), "play 1, no, play 3, play 4"),
    "nothing to zap": lambda: turns(dealt("1 2", "zap 3", "zap 3", zap="remove_last"), "play 1, zap"),
    "asked to help": lambda: play(stuck("zap"), "help"),
    "helped": lambda: play(stuck("zap"), "help, zap"),
    "stuck in the box": lambda: stuck("zap", helping="caller_plays"),
    "asked to hand over": lambda: play(stuck("zap", helping="caller_plays"), "help"),
    "handed a zap": lambda: play(stuck("zap", helping="caller_plays"), "help, hand zap, give 4"),
    "betting": lambda: play(st.load("uitbrekers").new_state(), IN_ORDER),
    "lot": lambda: play(st.load("uitbrekers", players=2).new_state(), f"{IN_ORDER}, {IN_ORDER}"),
    "red covered": lambda: turn(started(), red=2, green=2, blue=1),
    "boat 2 full": lambda: with_aboard(4),
    "rolling": lambda: play(started(), "take red green blue, roll red 1"),
    "moving": lambda: play(roll(with_aboard(0), red=6, orange=1, yellow=1, white=1), "move red, move yellow"),
    "moving without white": lambda: roll(started(), red=1, green=2, blue=3),
    "over": lambda: with_aboard(7),
}


@pytest.mark.parametrize(
    ("situation", "step", "reason"),
    [
        ("both 1s dealt", "draw 1", "the pile holds no 1"),
        ("both 1s dealt", "play 1", "seat 0 must be dealt a card"),
        ("tie", "lead 1", "seat 0 or 2"),
        ("opening", "play 4", "lowest number, the 3"),
        ("opening", "draw 4", "seat 0 is to act"),
        ("drawing", "play 5", "seat 0 must draw"),
        ("3 and 7 out", "play 9", "holds no 9"),
        ("3 and 7 out", "zap", "holds no zap"),
        ("3 and 7 out", "play 7", "higher than the row's last value, 7"),
        ("3 and 7 out", "joker 3", "has 3 already"),
        ("3 and 7 out", "switch 5 7", "the row has no 5"),
        ("3 and 7 out", "switch 3 7", "with 7 in place of 3 the row would not rise"),
        ("3 and 7 out", "switch 3 4", "holds no 4"),
        ("3 and 7 out", "help", "only a player with no card to play"),
        ("3 and 7 out", "sorry", "only a helper"),
        ("3 and 7 out", "pass", "only a player with a No!"),
        ("3 and 7 out", "give no", "only a caller"),
        ("behind a no", "play 9", "must pass"),
        ("nothing to zap", "zap", "the row is empty"),
        ("asked to help", "sorry", "must play it"),
        ("asked to help", "help", "a helper cannot call"),
        ("helped", "give 9", "holds no 9"),
        ("helped", "sorry", "must give a card"),
        ("betting", "lead 0", "seat 1 must bet"),
        ("lot", "lead 2", "a seat from 0 to 1"),
        ("red covered", "take red green blue", "red is covered"),
        ("red covered", "take green blue", "take 3 coloured dice"),
        ("red covered", "move green", "seat 1 must take dice"),
        ("boat 2 full", "take red blue", "red is in a boat"),
        ("boat 2 full", "take blue black white", "with the white die, take 1 coloured die"),
        ("rolling", "roll blue 1", "the green die is rolled next"),
        ("moving", "move blue", "the blue die was not taken"),
        ("moving", "move yellow", "the yellow die has been played"),
        ("moving", "move orange", "orange is covered"),
        ("moving", "back red", "red is in a boat"),
        ("moving", "back blue", "blue is in the prison"),
        ("moving", "take green blue black", "seat 1 has dice left"),
        ("moving without white", "back red", "the white die was not taken"),
        ("over", "move red", "the game is over"),
    ],
)
def test_a_refusal_names_the_step_and_the_reason(situation, step, reason):
    message = refusal(SITUATIONS[situation](), step)
    assert f"'{step}'" in message
    assert reason in message


@pytest.mark.parametrize(
    ("situation", "step", "code", "rule", "facts"),
    [
        ("both 1s dealt", "draw 1", "not_in_pile", "H5", {"card": "1"}),
        ("both 1s dealt", "play 1", "deal_first", "H5", {"seat": 0}),
        ("tie", "lead 1", "lot_among_tied", "H8", {"seats": [0, 2]}),
        ("opening", "play 4", "open_with_lowest", "H7", {"card": "3"}),
        ("opening", "draw 4", "seat_acts", "H10", {"seat": 0}),
        ("drawing", "play 5", "draw_first", "H10", {"seat": 0}),
        ("3 and 7 out", "play 9", "not_in_hand", "H10", {"card": "9"}),
        ("3 and 7 out", "zap", "not_in_hand", "H10", {"card": "zap"}),
        ("3 and 7 out", "play 7", "too_low", "H10", {"value": 7, "last": 7}),
        ("3 and 7 out", "joker 3", "value_in_row", "H13", {"value": 3}),
        ("3 and 7 out", "switch 5 7", "not_in_row", "H14", {"taken": 5}),
        ("3 and 7 out", "switch 3 7", "row_would_not_rise", "H14", {"value": 7, "taken": 3}),
        ("3 and 7 out", "switch 3 4", "not_in_hand", "H10", {"card": "4"}),
        ("3 and 7 out", "help", "cannot_call", "H18", {}),
        ("3 and 7 out", "sorry", "cannot_say_sorry", "H22", {}),
        ("3 and 7 out", "pass", "cannot_pass", "H17", {}),
        ("3 and 7 out", "give no", "cannot_give", "H20", {}),
        ("behind a no", "play 9", "must_pass", "H17", {}),
        ("nothing to zap", "zap", "nothing_to_zap", "H16", {}),
        ("asked to help", "sorry", "must_help", "H21", {}),
        ("asked to help", "help", "helper_cannot_call", "H20", {}),
        ("helped", "give 9", "not_in_hand", "H20", {"card": "9"}),
        ("helped", "sorry", "must_give", "H20", {}),
        ("stuck in the box", "hand 4", "cannot_hand_over", "H26", {}),
        ("asked to hand over", "zap", "must_hand_over", "H26", {}),
        ("asked to hand over", "sorry", "must_hand_over", "H26", {}),
        ("asked to hand over", "hand 1", "does_not_fit", "H26", {"card": "1"}),
        ("asked to hand over", "hand no", "not_in_hand", "H26", {"card": "no"}),
        ("handed a zap", "sorry", "must_play_handed", "H26", {"card": "zap"}),
        ("handed a zap", "play 5", "must_play_handed", "H26", {"card": "zap"}),
        ("betting", "lead 0", "bet_first", "U6", {"seat": 1}),
        ("lot", "lead 2", "lot_first", "U7", {"last": 1}),
        ("red covered", "take red green blue", "die_of_covered_disc", "U8", {"disc": "red"}),
        ("red covered", "take green blue", "wrong_number_of_dice", "U8", {"coloured": 3, "with_white": False}),
        ("red covered", "move green", "take_first", "U8", {"seat": 1}),
        ("boat 2 full", "take red blue", "die_of_boarded_disc", "U8", {"disc": "red"}),
        ("boat 2 full", "take blue black white", "wrong_number_of_dice", "U10", {"coloured": 1, "with_white": True}),
        ("rolling", "roll blue 1", "roll_first", "U8", {"die": "green"}),
        ("moving", "move blue", "die_not_taken", "U12", {"die": "blue"}),
        ("moving", "move yellow", "die_played", "U12", {"die": "yellow"}),
        ("moving", "move orange", "disc_covered", "U13", {"disc": "orange"}),
        ("moving", "back red", "disc_in_boat", "U13", {"disc": "red"}),
        ("moving", "back blue", "disc_in_prison", "U15", {"disc": "blue"}),
        ("moving", "take green blue black", "dice_left", "U16", {"seat": 1}),
        ("moving without white", "back red", "die_not_taken", "U14", {"die": "white"}),
    ],
)
def test_an_objection_has_its_code_rule_and_facts(situation, step, code, rule, facts):
    with pytest.raises(st.IllegalStep) as raised:
        play(SITUATIONS[situation](), step)
    check(raised.value, code, {"step": step, "rule": rule, **facts}, further=["step", "rule"])


def test_chance_cannot_be_sampled_on_a_players_turn():
    with pytest.raises(st.IllegalStep, match="Chance does not act"):
        started().sample_chance(st.Rng(1))


@pytest.mark.parametrize("seat", [st.CHANCE, 2, 7, 2**70])
def test_a_seat_that_does_not_exist_has_no_view(seat):
    with pytest.raises(ValueError, match="Seats run from 0 to 1"):
        started().view(seat)
