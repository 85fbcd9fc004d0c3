"""Help!, rule by rule and option by option."""

import pytest

import spieltisch as st
from tests.engine.help_table import (
    before_the_deal,
    deal,
    dealt,
    discards,
    fail_to_help,
    hand,
    row,
    row_of_three_and_seven,
    stuck,
    turns,
)
from tests.engine.scripting import legal, odds, play, seen

SPECIALS = ["joker", "switch", "zap", "no"]


def pile(state):
    """How many of each card, read from the odds of the next draw."""
    size = seen(state)["pile_size"]
    return {step.removeprefix("draw "): round(probability * size) for step, probability in odds(state).items()}


def whole_deck(**options):
    return pile(st.load("help", **options).new_state())


def test_h1_three_to_five_play():
    assert [st.load("help", players=players).new_state().scores for players in (3, 5)] == [[0] * 3, [0] * 5]
    for players in (2, 6):
        with pytest.raises(st.BadOption):
            st.load("help", players=players)


def test_h2_the_deck_has_77_numbers_and_28_specials():
    deck = whole_deck()
    assert sum(deck.pop(special) for special in SPECIALS) == 28
    assert sum(deck.values()) == 77


def test_h3_numbers_run_from_1_to_11_and_high_ones_are_more_common():
    deck = whole_deck()
    assert sorted(set(deck) - set(SPECIALS), key=deck.get) == [str(number) for number in range(1, 12)]


def test_h4_two_1s_up_to_twelve_11s_and_seven_of_each_special():
    assert whole_deck() == {str(number): number + 1 for number in range(1, 12)} | dict.fromkeys(SPECIALS, 7)


def test_h5_everyone_is_dealt_four_cards_seat_by_seat():
    state = deal(st.load("help", players=3).new_state(), "1 2 3 4", "5 6 7 8", "9 10 11 zap")
    assert [" ".join(hand(state, seat)) for seat in range(3)] == ["1 2 3 4", "5 6 7 8", "9 10 11 zap"]
    assert (state.actor, seen(state)["pile_size"]) == (0, 93)


def test_h5_the_next_round_starts_from_the_whole_deck_and_a_bare_table():
    state = dealt("1 11", "zap no", "4 5")
    turns(state, "play 1, zap, play 4, play 11, no, help, sorry")
    table = seen(state)
    assert (table["round"], table["row"], table["discards"], table["behind_no"]) == (2, [], [], [])
    assert table["hand_sizes"] == [0, 0, 0]
    assert set(pile(state).values()) == {15}


def test_h6_the_lowest_number_leads():
    assert dealt("5 6", "4 4", "11 3").actor == 2


def test_h6_who_just_scored_cannot_lead():
    state = fail_to_help(before_the_deal(players=3), helper=1)
    assert state.scores == [1, 0, 0]
    assert deal(state, "1 1", "6 7", "5 8").actor == 2


def test_h6_who_scored_two_rounds_ago_can_lead_again():
    state = fail_to_help(fail_to_help(before_the_deal(players=3), helper=1), helper=1)
    assert state.scores == [1, 0, 1]
    assert deal(state, "2 2", "6 7", "1 1").actor == 0


def test_h7_the_leader_must_open_with_the_lowest_number():
    assert legal(dealt("3 4 joker zap", "5 5 5 5", "6 6 6 6")) == {"play 3"}


def test_h8_a_tie_for_the_lead_goes_by_lot():
    state = dealt("2 2", "3 4", "2 9")
    assert odds(state) == {"lead 0": 0.5, "lead 2": 0.5}
    assert play(state, "lead 2").actor == 2
    assert legal(state) == {"play 2"}


def test_h8_a_hand_without_numbers_ranks_last():
    assert dealt("joker zap", "11 11", "no no").actor == 1


def test_h8_a_leader_without_numbers_takes_an_ordinary_turn():
    state = play(dealt("joker zap", "zap no", "no no"), "lead 1")
    assert legal(state) == {"zap", "no"}


def test_h9_rounds_alternate_between_clockwise_and_counter_clockwise():
    state = before_the_deal(players=5)
    seconds = []
    for _ in range(3):
        turns(deal(state, *["11 11"] * 5), "lead 0, play 11")
        seconds.append(state.actor)
        turns(state, "help, sorry")
    assert seconds == [1, 4, 1]


def test_h10_a_number_must_be_higher_than_the_last_value():
    assert legal(row_of_three_and_seven("6 7 8")) == {"play 8"}


def test_h10_a_turn_is_one_card_played_and_then_one_drawn():
    state = play(row_of_three_and_seven("6 7 8"), "play 8")
    assert (state.actor, row(state), hand(state, 2)) == (st.CHANCE, [3, 7, 8], ["6", "7"])
    play(state, "draw zap")
    assert (state.actor, hand(state, 2)) == (0, ["6", "7", "zap"])


def test_h10_any_number_fits_an_empty_row():
    assert legal(turns(row_of_three_and_seven("6 7 zap"), "zap")) == {"play 1", "play 4"}


@pytest.mark.parametrize(("sixth", "card"), [("play 6", "6"), ("joker 9", "joker")])
def test_h11_the_sixth_card_clears_the_row(sixth, card):
    state = turns(dealt("1 4", "2 5", f"3 {card}"), "play 1, play 2, play 3, play 4, play 5")
    assert row(state) == [1, 2, 3, 4, 5]
    turns(state, sixth)
    assert (row(state), discards(state), state.actor) == ([], ["1", "2", "3", "4", "5", card], 0)


def test_h11_a_switch_and_a_no_do_not_lengthen_the_row():
    state = turns(dealt("1 no", "2 5", "3 switch", row_length=3), "play 1, play 2, switch 2 3, no")
    assert row(state) == [1, 3]


@pytest.mark.parametrize(("value", "after"), [(9, [3, 7, 9]), (5, [3, 5, 7])])
def test_h12_a_joker_goes_to_the_end_or_into_a_gap(value, after):
    assert row(turns(row_of_three_and_seven("4 4 joker"), f"joker {value}")) == after


def test_h13_a_joker_takes_any_value_that_the_row_lacks():
    assert legal(row_of_three_and_seven("4 4 joker")) == {f"joker {value}" for value in (1, 2, 4, 5, 6, 8, 9, 10, 11)}


def test_h13_a_joker_keeps_its_value():
    state = turns(dealt("1 2", "joker 3", "9 10"), "play 1, joker 9")
    assert seen(state)["row"][-1] == {"value": 9, "card": "joker"}
    assert legal(state) == {"play 10"}


def test_h14_a_switch_must_leave_the_row_rising():
    assert legal(row_of_three_and_seven("5 8 switch")) == {"play 8", "switch 3 5", "switch 7 5", "switch 7 8"}


def test_h14_the_new_card_takes_the_place_of_the_old_one():
    state = play(row_of_three_and_seven("5 8 switch"), "switch 3 5")
    assert (row(state), hand(state, 2)) == ([5, 7], ["3", "8"])


def test_h15_the_switch_is_discarded():
    assert discards(play(row_of_three_and_seven("5 8 switch"), "switch 3 5")) == ["switch"]


def test_h15_an_equal_value_may_be_put_in_but_not_a_neighbours():
    assert legal(row_of_three_and_seven("7 7 switch")) == {"switch 7 7"}


def test_h15_a_joker_is_put_in_with_a_named_value_and_other_specials_are_not():
    switches = {step for step in legal(row_of_three_and_seven("joker zap switch")) if step.startswith("switch")}
    for_the_three = {f"switch 3 joker {value}" for value in range(1, 7)}
    assert switches == for_the_three | {f"switch 7 joker {value}" for value in range(4, 12)}


def test_h15_a_joker_taken_out_is_wild_again():
    state = turns(dealt("1 5", "joker 6", "4 switch"), "play 1, joker 9, switch 9 4, play 5, play 6")
    assert hand(state, 2) == ["1", "joker"]
    assert {"joker 2", "joker 11"} <= legal(state)


def test_h16_a_zap_clears_the_row_and_is_discarded_with_it():
    state = turns(row_of_three_and_seven("4 4 zap"), "zap")
    assert (row(state), discards(state), state.actor) == ([], ["3", "7", "zap"], 0)


def test_h16_an_empty_row_can_be_zapped():
    assert discards(turns(dealt("1 2", "zap 3", "zap 3"), "play 1, zap, zap")) == ["1", "zap", "zap"]


def test_h17_a_no_lies_before_its_player():
    state = turns(row_of_three_and_seven("4 4 no"), "no")
    assert (seen(state)["behind_no"], row(state), discards(state)) == ([2], [3, 7], [])


def test_h17_the_next_turn_only_discards_the_no():
    state = turns(dealt("1 4", "no 9", "3 5"), "play 1, no, play 3, play 4")
    assert legal(state) == {"pass"}
    play(state, "pass")
    assert (state.actor, seen(state)["behind_no"], discards(state), hand(state, 1)) == (2, [], ["no"], ["1", "9"])


def test_h18_with_nothing_to_play_the_call_is_the_only_step():
    assert legal(row_of_three_and_seven("4 5 7")) == {"help"}


@pytest.mark.parametrize("card", ["8", *SPECIALS])
def test_h18_no_call_while_any_card_can_be_played(card):
    assert "help" not in legal(row_of_three_and_seven(f"4 5 {card}"))


def test_h18_switches_are_of_no_use_on_an_empty_row():
    assert legal(turns(dealt("1 2", "zap 3", "switch switch"), "play 1, zap")) == {"help"}


def test_h19_the_call_goes_to_the_player_before():
    assert play(stuck("3"), "help").actor == 1


def test_h19_before_means_the_other_side_in_a_counter_clockwise_round():
    state = deal(fail_to_help(before_the_deal(players=4), helper=1), *["11 11"] * 4)
    assert turns(state, "lead 2, play 11").actor == 1
    assert play(state, "help").actor == 2


def test_h19_the_call_passes_over_a_player_behind_a_no():
    state = turns(dealt("1 2", "11 3", "no 4", "no 5", "6 6"), "play 1, play 11, no, no, help")
    assert state.actor == 1
    assert seen(state)["history"][-1]["passed_over"] == [2, 3]


def test_h20_the_helper_plays_a_card_and_gets_one_from_the_caller():
    state = play(stuck("joker"), "help, joker 6, give 5")
    assert (row(state), hand(state, 1), hand(state, 2)) == ([1, 6, 11], ["1", "5"], ["4"])


@pytest.mark.parametrize("special", SPECIALS)
def test_h21_helping_is_compulsory_even_with_a_special(special):
    assert {step.split()[0] for step in legal(play(stuck(special), "help"))} == {special}


def test_h21_the_caller_picks_the_gift_and_only_those_two_see_it():
    state = play(stuck("zap"), "help, zap")
    assert (state.actor, legal(state)) == (2, {"give 4", "give 5"})
    play(state, "give 5")
    assert [seen(state, seat)["history"][-1]["card"] for seat in (0, 1, 2, 3, None)] == [None, "5", "5", None, None]


def test_h21_a_helpers_switch_trades_from_the_helpers_hand():
    state = play(stuck("switch"), "help")
    assert legal(state) == {"switch 1 1"}
    assert hand(play(state, "switch 1 1"), 2) == ["4", "5"]


def test_h21_a_helpers_no_lies_before_the_helper():
    assert seen(play(stuck("no"), "help, no"))["behind_no"] == [1]


def test_h21_only_the_caller_draws_and_the_player_after_the_caller_is_next():
    state = play(stuck("zap"), "help, zap, give 4, draw 9")
    assert (hand(state, 1), hand(state, 2), state.actor) == (["1", "4"], ["5", "9"], 3)


def test_h22_after_a_sorry_everyone_but_caller_and_helper_scores():
    state = play(stuck("3"), "help")
    assert legal(state) == {"sorry"}
    assert (play(state, "sorry").scores, seen(state)["round"]) == ([1, 0, 0, 1], 2)


def test_h23_a_caller_with_nobody_to_ask_scores_alone():
    state = turns(dealt("1 no", "11 3", "no 4"), "play 1, play 11, no, no, help")
    assert (state.scores, seen(state)["round"]) == ([0, 1, 0], 2)


@pytest.mark.parametrize(("players", "winners"), [(3, [0]), (4, [0, 3])])
def test_h24_three_points_win_alone_or_together(players, winners):
    state = fail_to_help(fail_to_help(before_the_deal(players=players), helper=1), helper=2)
    assert (state.is_over, state.winners) == (False, [])
    fail_to_help(state, helper=1)
    assert (state.is_over, state.winners, max(state.scores)) == (True, winners, 3)


def test_h25_the_discards_become_the_pile_when_a_card_is_to_be_drawn():
    state = dealt(*["1 1 2 2 3 3"] * 5, numbers=[15, 15, 14] + [0] * 8, specials=[0] * 4, row_length=3)
    play(state, "lead 0")
    for number in [1, 2, 3] * 4 + [1, 2]:
        play(state, f"play {number}, draw {number}")
    assert (seen(state)["pile_size"], len(discards(state))) == (0, 12)
    play(state, "play 3")
    assert (pile(state), discards(state)) == ({"1": 5, "2": 5, "3": 5}, [])


def test_h26_the_helper_hands_over_and_the_caller_gives_plays_and_draws():
    state = play(stuck("joker", helping="caller_plays"), "help")
    assert (state.actor, legal(state)) == (1, {"hand joker"})
    play(state, "hand joker")
    assert (state.actor, legal(state), seen(state)["handed"]) == (2, {"give 4", "give 5"}, "joker")
    play(state, "give 5")
    assert (state.actor, legal(state)) == (2, {f"joker {value}" for value in range(2, 11)})
    play(state, "joker 6, draw 9")
    assert (state.actor, row(state), hand(state, 1), hand(state, 2)) == (3, [1, 6, 11], ["1", "5"], ["4", "9"])


def test_h26_the_handed_card_is_open_and_the_one_given_back_is_secret():
    state = play(stuck("zap", helping="caller_plays"), "help, hand zap, give 5")
    told = [[event["card"] for event in seen(state, seat)["history"][-2:]] for seat in range(4)]
    assert told == [["zap", None], ["zap", "5"], ["zap", "5"], ["zap", None]]


def test_h26_a_no_lies_before_the_caller():
    assert seen(turns(stuck("no", helping="caller_plays"), "help, hand no, give 4, no"))["behind_no"] == [2]


def test_h26_a_switch_trades_from_the_callers_hand():
    state = play(stuck("switch", helping="caller_plays"), "help, hand switch, give 4")
    assert legal(state) == {"switch 1 5", "switch 11 5"}
    assert hand(turns(state, "switch 11 5"), 2) == ["1", "11"]


def test_h26_a_caller_who_cannot_use_the_switch_ends_the_round():
    state = dealt("1 2", "11 switch", "switch switch", "6 6", helping="caller_plays")
    turns(state, "play 1, play 11, help, hand switch, give switch")
    assert (state.actor, legal(state)) == (2, {"sorry"})
    assert play(state, "sorry").scores == [1, 0, 0, 1]


def test_option_helping_adds_its_steps_behind_the_others():
    released, boxed = st.load("help"), st.load("help", **st.load("help").presets["box"])
    assert boxed.notation.spellings[: released.num_steps] == released.notation.spellings
    assert boxed.num_steps == released.num_steps + 15
    assert "helping" not in released.new_state().view(0).key()
    assert "caller_plays" in boxed.new_state().view(0).key()


def test_hands_are_shown_only_when_the_game_is_over():
    state = play(stuck("3", target=1), "help")
    assert seen(state, 3)["hands"] == [None, None, None, ["6", "6"]]
    assert seen(play(state, "sorry"))["hands"] == [["1", "2"], ["1", "3"], ["4", "5"], ["6", "6"]]


def test_option_players_is_four_unless_given():
    assert st.load("help").new_state().scores == [0, 0, 0, 0]


def test_option_zap_can_remove_only_the_last_card():
    state = turns(row_of_three_and_seven("4 4 zap", zap="remove_last"), "zap")
    assert (row(state), discards(state)) == ([3], ["7", "zap"])


def test_option_zap_that_removes_the_last_card_needs_one():
    assert legal(turns(dealt("1 2", "zap 3", "zap zap", zap="remove_last"), "play 1, zap")) == {"help"}


def test_option_numbers_sets_the_counts():
    assert whole_deck(numbers=[0] * 8 + [14, 15, 15]) == {"9": 14, "10": 15, "11": 15} | dict.fromkeys(SPECIALS, 7)


def test_option_specials_counts_joker_switch_zap_and_no_in_that_order():
    deck = whole_deck(specials=[1, 2, 0, 15])
    assert [deck.get(special) for special in SPECIALS] == [1, 2, None, 15]


def test_option_target_sets_the_points_that_win():
    assert fail_to_help(before_the_deal(players=3, target=1), helper=1).winners == [0]


def test_option_hand_size_sets_the_deal():
    state = deal(st.load("help", players=3, hand_size=6).new_state(), "1 2 3 4 5 6", "7 " * 6, "8 " * 6)
    assert (state.actor, seen(state)["hand_sizes"]) == (0, [6, 6, 6])


def test_option_row_length_sets_when_the_row_is_cleared():
    assert row(turns(row_of_three_and_seven("4 4 8", row_length=3), "play 8")) == []
