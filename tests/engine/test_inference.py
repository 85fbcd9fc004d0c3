"""What the bots make of the others' play."""

from itertools import islice

import pytest

import spieltisch as st
from spieltisch.bots.styles import BY_THE_BOOK, CARELESS, FIRST_IMPRESSION, STYLES
from spieltisch.games.help.bot import inference as help_inference
from spieltisch.games.help.rules import cards
from spieltisch.games.uitbrekers.bot import inference as race_inference
from spieltisch.games.uitbrekers.rules import bets
from tests.engine.generators import HELP, for_any
from tests.engine.help_table import dealt, row_of_three_and_seven, turns
from tests.engine.scripting import choices, finish, play
from tests.engine.uitbrekers_table import started, turn


def guessed_hands(state, owner, guesses=60):
    evaluator, hands = state.game.parts.evaluator(state.view(state.actor), st.Rng(1), 1.0), []
    for _ in range(guesses):
        evaluator.guess()
        hands.append([cards.name(card) for card in cards.spread(evaluator.state.hands[owner])])
    return hands


@for_any(HELP, examples=10)
def test_a_guess_deals_out_the_unseen_cards_and_no_others(game, seed):
    for state in islice(choices(game, seed), 0, 60, 15):
        evaluator = game.parts.evaluator(state.view(state.actor), st.Rng(seed), 1.0)
        evaluator.guess()
        guess = evaluator.state
        assert [cards.size(hand) for hand in guess.hands] == [cards.size(hand) for hand in state.hands]
        assert guess.pile + sum(guess.hands) == state.pile + sum(state.hands)
        assert guess.legal_steps() == state.legal_steps()


def test_a_caller_holds_nothing_that_fits():
    hands = guessed_hands(play(row_of_three_and_seven("4 5 6"), "help"), owner=2)
    assert {card for hand in hands for card in hand} <= set("1234567")


def test_nobody_holds_a_number_below_the_lead():
    hands = guessed_hands(turns(dealt("8 9", "10 11", "11 11"), "play 8"), owner=2)
    assert not {card for hand in hands for card in hand} & set("1234567")


def test_a_card_seen_to_enter_a_hand_is_there():
    assert all("3" in hand for hand in guessed_hands(turns(row_of_three_and_seven("5 8 switch"), "switch 3 5"), 2))
    given = turns(dealt("1 2", "11 no", "4 5"), "play 1, play 11, help, no, give 5, help")
    assert all("5" in hand for hand in guessed_hands(given, owner=1))


def test_a_high_card_suggests_that_no_lower_one_fitted():
    def middling_cards(played):
        state = turns(dealt("1 2 2", "3 10 11", "4 5 6"), f"play 1, play {played}")
        return sum(card in "456789" for hand in guessed_hands(state, owner=1, guesses=150) for card in hand)

    assert middling_cards(played=10) < 0.7 * middling_cards(played=3)


def test_help_a_seat_that_plays_at_random_is_told_from_one_that_goes_by_the_book():
    bots = [st.bot(name, seed=1) for name in ("casual", "random", "casual")]
    state = finish(st.load("help", players=3, target=4).new_state(), bots, st.Rng(1))
    readings = help_inference.read(state.setup, state.view(None).history.events)
    assert help_inference.style_odds(readings, 0)[BY_THE_BOOK] > 0.8
    assert help_inference.style_odds(readings, 1)[CARELESS] > 0.8


def test_before_a_seat_has_played_every_bet_is_as_likely():
    odds = race_inference.read(started().view(0))[1].boat_odds()
    assert odds == [pytest.approx([2 / 7, 2 / 7, 2 / 7, 1 / 7])] * 7


def test_dice_taken_point_to_early_boats_and_a_disc_pulled_back_to_the_last():
    state = turn(started(), red=1, orange=2, black=6)
    play(turn(state, red=3, yellow=3, green=5, white=1), "back black")
    odds = race_inference.read(state.view(0))[1].boat_odds()
    assert sum(odds[0][:2]) > 0.8
    assert odds[6][3] > 0.4


def style_odds(level):
    """By style, the mean over a few races."""
    found = [0.0] * STYLES
    for seed in range(4):
        bots = [st.bot(level, seed=seed), st.bot("casual", seed=10 + seed)]
        state = finish(st.load("uitbrekers", players=2).new_state(), bots, st.Rng(20 + seed))
        for place, chance in enumerate(race_inference.read(state.view(None))[0].odds()):
            found[place // bets.BETS] += chance / 4
    return found


def test_uitbrekers_a_seat_that_plays_at_random_is_told_from_one_that_goes_by_the_book():
    assert style_odds("casual")[BY_THE_BOOK] > 0.9
    at_random = style_odds("random")
    assert at_random[BY_THE_BOOK] < 0.05
    assert at_random[CARELESS] > FIRST_IMPRESSION[CARELESS]
