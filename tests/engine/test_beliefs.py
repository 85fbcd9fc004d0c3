"""What the bots make of the others' play."""

from itertools import islice
from statistics import fmean

import pytest

import spieltisch as st
from spieltisch.games.help.rules import cards
from spieltisch.games.uitbrekers.bot.beliefs import boat_odds
from spieltisch.games.uitbrekers.rules import bets
from tests.engine.generators import HELP, for_any
from tests.engine.help_table import dealt, row_of_three_and_seven, turns
from tests.engine.scripting import choices, play
from tests.engine.uitbrekers_table import started, turn


def evaluator_at(state):
    return state.game.parts.evaluator(state.view(state.actor), st.Rng(1), 1.0)


def guesses(state, count):
    return [guess for guess, _ in evaluator_at(state).guesses(count, st.Rng(2))]


def guessed_hands(state, owner, count=60):
    return [[cards.name(card) for card in cards.spread(guess.hands[owner])] for guess in guesses(state, count)]


@for_any(HELP, examples=10)
def test_a_guess_deals_out_the_unseen_cards_and_no_others(game, seed):
    for state in islice(choices(game, seed), 0, 60, 15):
        (guess,) = guesses(state, 1)
        assert [cards.size(hand) for hand in guess.hands] == [cards.size(hand) for hand in state.hands]
        assert guess.pile + sum(guess.hands) == state.pile + sum(state.hands)
        assert cards.size(guess.pile) == cards.size(state.pile)
        assert guess.legal_steps() == state.legal_steps()


def test_a_caller_holds_nothing_that_fits():
    hands = guessed_hands(play(row_of_three_and_seven("4 5 6"), "help"), owner=2)
    assert {card for hand in hands for card in hand} <= {*"1234567", "switch"}  # a Switch may lack a card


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
        return sum(card in "456789" for hand in guessed_hands(state, owner=1, count=150) for card in hand)

    assert middling_cards(played=10) < 0.85 * middling_cards(played=3)


def read(state, seat):
    return boat_odds(state.view(None), seat)


def test_before_a_seat_has_played_every_bet_is_as_likely():
    assert read(started(), 1) == [pytest.approx([2 / 7, 2 / 7, 2 / 7, 1 / 7])] * 7


def after_a_telling_turn():
    state = turn(started(), red=1, orange=2, black=6)
    return play(turn(state, red=3, yellow=3, green=5, white=1), "back black")


def test_dice_taken_point_to_early_boats_and_a_disc_pulled_back_to_a_late_one():
    odds = read(after_a_telling_turn(), 1)
    assert sum(odds[0][:2]) > 0.7
    assert sum(odds[6][2:]) > 0.55


def test_bets_are_guessed_as_they_are_believed():
    state = after_a_telling_turn()
    guessed = [bets.boats_by_disc(guess.bets[1]) for guess in guesses(state, 400)]
    shares = [[sum(boats[disc] == boat for boats in guessed) / 400 for boat in range(4)] for disc in range(7)]
    assert shares == [pytest.approx(odds, abs=0.1) for odds in read(state, 1)]
    assert {guess.bets[0] for guess in guesses(state, 5)} == {state.bets[0]}


def guessed_styles(game, levels):
    """Of the last two seats, after some seventy choices in each of eight games."""
    for seed in range(8):
        state, rng, made = game.new_state(), st.Rng(seed), 0
        bots = [st.bot(level, 4 * seed + seat) for seat, level in enumerate(levels * 2)]
        while made < 70 or state.actor != 0:
            made += (actor := state.actor) != st.CHANCE
            state.apply(state.sample_chance(rng) if actor == st.CHANCE else bots[actor].choose(state.view(actor)))
        yield from (inputs.styles[2:] for _, inputs in evaluator_at(state).guesses(25, rng))


def test_uitbrekers_a_player_with_a_rule_of_thumb_is_told_from_one_who_plays_as_the_network():
    casual, strong = zip(*guessed_styles(st.load("uitbrekers", path_length=40), ["casual", "strong"]), strict=True)
    assert fmean(style.is_network for style in casual) + 0.3 < fmean(style.is_network for style in strong)


def test_help_a_careless_player_is_told_from_a_tidy_one():
    def error_rate(styles):
        return fmean(0 if style.is_network else style.error_rate for style in styles)

    tidy, careless = zip(*guessed_styles(st.load("help", target=9), ["casual", "random"]), strict=True)
    assert 2 * error_rate(tidy) < error_rate(careless)
