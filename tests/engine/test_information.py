"""What `view.information_tensor()` says, read by the layout in docs/reference/tensors.md."""

from collections import Counter

import pytest

import spieltisch as st
from tests.engine.generators import HELP, UITBREKERS, for_any, moment, moments
from tests.engine.scripting import everyone, seen

CARDS = [*map(str, range(1, 12)), "joker", "switch", "zap", "no"]
DISCS = ["red", "orange", "yellow", "green", "blue", "purple", "black"]
CLUES, CLUES_LENGTH = 134, 45
CONDUCT = 39 + 20 * 7


@for_any(examples=30)
def test_it_has_one_size_under_all_rules_and_floats_from_0_to_1(game, seed):
    size = len(type(game)({}).new_state().view(None).information_tensor())
    for state in moments(game, seed):
        tensor = state.view(everyone(state)[seed % (game.players + 1)]).information_tensor()
        assert len(tensor) == size
        assert all(type(number) is float and 0 <= number <= 1 for number in tensor)


@for_any(examples=40)
def test_an_imagined_twin_gives_the_same(game, seed):
    state, _ = moment(game, seed)
    view = state.view(seed % game.players)
    assert view.imagine(st.Rng(seed)).view(view.seat).information_tensor() == view.information_tensor()


def clues_and_hands(state, seat):
    """For each other seat: the cards it is known to hold, those ruled out, and its true hand."""
    game, view = state.game, state.view(seat)
    tensor, direction = view.information_tensor(), 1 if view.to_json()["clockwise"] else -1
    for turns in range(1, game.players):
        start = CLUES + (turns - 1) * CLUES_LENGTH
        counts = [round(share * game.options["hand_size"]) for share in tensor[start : start + 30]]
        other = (seat + direction * turns) % game.players
        hand = state.view(other).to_json()["hands"][other]
        yield dict(zip(CARDS, counts[:15], strict=True)), dict(zip(CARDS, counts[15:], strict=True)), hand


@for_any(HELP, examples=40)
def test_what_it_holds_for_certain_is_true_of_the_other_hands(game, seed):
    for state in moments(game, seed):
        for held, ruled_out, hand in clues_and_hands(state, seed % game.players):
            true = Counter(map(str, hand))
            assert all(held[card] <= true[card] <= len(hand) - ruled_out[card] for card in CARDS)


def test_a_call_for_help_rules_out_the_cards_that_would_have_fitted():
    state = st.load("help").new_state()
    rng = st.Rng(3)
    while not state.steps or state.spell(state.steps[-1]) != "help":
        state.apply(rng.choice(state.legal_steps()))
    table = seen(state)
    _, ruled_out, hand = next(clues_and_hands(state, (table["caller"] - 1) % 4))
    fitting = [*CARDS[table["row"][-1]["value"] : 11], "joker", "zap", "no"]
    assert [ruled_out[card] for card in fitting] == [len(hand)] * len(fitting)


@for_any(UITBREKERS, examples=30)
def test_it_counts_how_often_each_seat_took_a_disc_and_pulled_it_back(game, seed):
    state, _ = moment(game, seed)
    counts, seat = Counter(), seed % game.players
    for event in seen(state)["history"]:
        if event["type"] == "race":
            counts.clear()
        elif event["type"] in ("take", "back"):
            counts.update((event["type"], event["seat"], disc) for disc in event["step"].split()[1:])
    tensor = state.view(seat).information_tensor()
    for place, disc in enumerate(DISCS):
        for distance in range(game.players):
            start = CONDUCT + 6 * 7 * distance + place
            times = [counts[kind, (seat + distance) % game.players, disc] for kind in ("take", "back")]
            assert [tensor[start], tensor[start + 4 * 7]] == pytest.approx([min(each / 15, 1) for each in times])
