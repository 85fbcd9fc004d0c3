"""A view's guess at the whole state."""

import pytest

import spieltisch as st
from tests.engine.generators import for_any, moment
from tests.engine.help_table import dealt, hand, row_of_three_and_seven, stuck, turns
from tests.engine.scripting import GAMES, everyone, play, seen, wander


def guessed_hands(state, seat, owner):
    return [hand(state.view(seat).imagine(st.Rng(seed)), owner) for seed in range(40)]


@for_any(examples=100)
def test_an_imagined_state_looks_the_same_and_can_be_played_on(game, seed):
    state, rng = moment(game, seed)
    seat = rng.choice(everyone(state))
    view = state.view(seat)
    imagined = view.imagine(rng)
    again = imagined.view(seat)
    assert (again.key(), again.to_json(), again.tensor()) == (view.key(), view.to_json(), view.tensor())
    assert again.legal_steps() == view.legal_steps()
    # Only from a second reshuffle on may a guess forget parts of the past.
    if [event["type"] for event in seen(state)["history"]].count("reshuffle") < 2:
        assert game.replay(imagined.steps).view(seat) == view
    assert wander(imagined, rng, 60).is_over or len(imagined.steps) == len(state.steps) + 60


@pytest.mark.parametrize("name", GAMES)
def test_a_guess_depends_on_the_seed_alone(name):
    view = wander(st.load(name).new_state(), st.Rng(1), 40).view(0)
    guesses = [tuple(view.imagine(st.Rng(seed)).steps) for seed in [*range(10), 0]]
    assert len(set(guesses)) == 10
    assert guesses[-1] == guesses[0]


@pytest.mark.parametrize("name", GAMES)
def test_a_finished_game_is_imagined_with_the_same_outcome(name):
    state = st.load(name).new_state()
    state.play_out(st.Rng(4))
    assert state.game.replay(state.view(None).imagine(st.Rng(0)).steps).view(None) == state.view(None)


def test_a_caller_is_given_nothing_that_would_have_fitted():
    state = play(row_of_three_and_seven("4 5 6"), "help")
    for cards in guessed_hands(state, seat=0, owner=2):
        assert set(cards) <= set("4567") or set(cards) == {"switch"}


def test_a_helper_who_said_sorry_was_given_nothing_that_would_have_fitted():
    state = play(stuck("3"), "help, sorry")
    for seed in range(40):
        before_the_sorry = state.game.replay(state.view(0).imagine(st.Rng(seed)).steps[:-1])
        assert not {"joker", "zap", "no"} & set(hand(before_the_sorry, 1))


def test_nobody_is_given_a_number_as_low_as_the_lead():
    state = play(dealt("8 9", "10 10", "11 11"), "play 8")
    numbers = {int(card) for cards in guessed_hands(state, None, owner=1) for card in cards if card.isdigit()}
    assert numbers == {9, 10, 11}


def test_a_card_seen_to_enter_a_hand_stays_there():
    taken = turns(row_of_three_and_seven("5 8 switch"), "switch 3 5")
    assert all("3" in cards for cards in guessed_hands(taken, seat=0, owner=2))
    given = turns(stuck("zap"), "help, zap, give 5")
    assert all("5" in cards for cards in guessed_hands(given, seat=2, owner=1))


def test_cards_that_are_all_accounted_for_are_given_to_nobody():
    state = dealt("zap zap", "1 2", "3 4", specials=[0, 0, 2, 0])
    assert not any("zap" in cards for cards in guessed_hands(state, seat=0, owner=2))
