"""The styles of racing, and how a bet is read from them."""

from collections import Counter
from itertools import islice

import numpy as np
import pytest

import spieltisch as st
from spieltisch.bots.luck import Luck
from spieltisch.bots.match import play_on
from spieltisch.core import bits
from spieltisch.core.step_list import StepList
from spieltisch.games.help.bot.style import TYPES, HelpStyle
from spieltisch.games.uitbrekers.bot import habits
from spieltisch.games.uitbrekers.bot.beliefs import boat_odds
from spieltisch.games.uitbrekers.bot.reading import LATEST, Reader, StackedHabits
from spieltisch.games.uitbrekers.bot.sightings import Sighting, sightings
from spieltisch.games.uitbrekers.bot.style import ORDERS, RaceStyle, places_on
from spieltisch.games.uitbrekers.rules import bets, steps
from spieltisch.games.uitbrekers.rules.pieces import WHITE
from tests.engine.generators import HELP, UITBREKERS, for_any
from tests.engine.scripting import choices, play
from tests.engine.uitbrekers_table import started, turn

PUSHING, PULLING = habits.typical_pushing(), habits.typical_pulling()


def chosen(style, state, luck):
    legal = StepList()
    state.offer(legal)
    return style.choose(state, legal, luck)


@for_any(HELP | UITBREKERS, examples=30)
def test_every_style_takes_only_legal_steps(game, seed):
    rng = st.Rng(seed)
    for state in islice(choices(game, seed), 60):
        if game.name == "help":
            style = HelpStyle(1 + rng.below(TYPES - 1), rng)
        else:
            style = RaceStyle(rng.choice(PUSHING), rng.choice(PULLING), rng.below(ORDERS), rng.below(3))
        if len(state.legal_steps()) > 1:
            assert chosen(style, state, Luck(rng)) in state.legal_steps()


def two_turns():
    return play(turn(turn(started(), red=1, orange=2, black=6), red=3, yellow=3, green=5, white=1), "back black")


def test_a_seats_takes_and_pulls_are_seen_with_the_choices_that_it_had():
    state = two_turns()
    first, (take, pull), *_ = sightings(state.setup, state.view(None).history)
    assert [bits.members(each.chosen) for each in (*first, take, pull)] == [[0, 1, 6], [0, 2, 3, WHITE], [6]]
    assert (bits.members(take.pullable), bits.members(pull.pullable)) == ([0, 1, 6], [0, 1, 2, 3, 6])
    assert (take.free, pull.free) == (0b1111111, 0)


def test_the_reader_expects_what_the_style_does():
    state, luck = two_turns(), Luck(st.Rng(1))
    board, bet = state.board, state.bets[state.actor]
    pushing, pulling = habits.pushing(habits.lateness(0, 0.3, 0), 0.5, 0.1), PULLING[13]
    taken = Counter(chosen(RaceStyle(pushing, pulling, 0), state, luck) for _ in range(4000))
    expected = {}
    for step in state.legal_steps():
        seen = Sighting(board.boarded, places_on(board), board.free, board.can_go_back(), steps.dice_taken(step))
        chance = StackedHabits(pushing).chance_of_choosing(seen, seen.free) * StackedHabits(pulling).chance_of_white(
            seen
        )
        expected[step] = float(chance[bet, 0])
    assert sum(expected.values()) == pytest.approx(1, abs=1e-4)
    assert {step: taken[step] / 4000 for step in expected} == pytest.approx(expected, abs=0.025)


@pytest.mark.parametrize(("level", "least", "most"), [("casual", 0.72, 1), ("random", 0.15, 0.4)])
def test_a_bet_is_read_as_far_as_it_was_played_for(level, least, most):
    right = []
    for seed in range(10):
        play_on(
            state := st.load("uitbrekers").new_state(),
            [st.bot(level, 4 * seed + seat) for seat in range(4)],
            st.Rng(seed),
            9999,
        )
        for seat in range(4):
            right += list(np.argmax(boat_odds(state.view(None), seat), axis=1) == bets.boats_by_disc(state.bets[seat]))
    assert least < np.mean(right) < most


def test_a_race_that_drags_on_is_read_from_its_latest_choices():
    state = two_turns()
    (early,), late, *_ = sightings(state.setup, state.history)
    reader, latest = Reader(0 * habits.BOAT, 0 * habits.BOAT), tuple(late * LATEST)
    reading = reader.read((early,) * 2000 + latest)
    assert reading.bets.sum() == pytest.approx(1)
    np.testing.assert_equal(reading, reader.read(latest))
