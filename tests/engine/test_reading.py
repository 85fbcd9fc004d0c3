"""Reading a bet in De Uitbrekers as if its owner played by the rule of thumb."""

import pytest

import spieltisch as st
from spieltisch.bots.match import play_on
from spieltisch.games.uitbrekers.bot import casual
from spieltisch.games.uitbrekers.bot.evidence import Evidence
from spieltisch.games.uitbrekers.rules import bets, steps


def race(seed, level, **options):
    state = st.load("uitbrekers", players=2, path_length=12, **options).new_state()
    play_on(state, [st.bot(level, seed), st.bot("casual", seed + 1)], st.Rng(seed), 10_000)
    return state


def first_seat_read(state):
    evidence = Evidence(state.setup)
    for happening in state.history.events[: state.history.length]:
        evidence.hear(happening)
    return evidence.readings[0]


def bets_that_would_have_played_so(played):
    state, fitting = played.game.new_state(), range(bets.BETS)
    for step in played.steps:
        if state.actor == 0 and steps.TAKE <= step < steps.MOVE:
            fitting = [bet for bet in fitting if casual.choose(state, bet) == step]
        elif state.actor == 0 and steps.BACK <= step < steps.ROLL:
            may_go_back, disc = state.board.can_go_back(), step - steps.BACK
            fitting = [bet for bet in fitting if casual._last_wish(state.board, bet, may_go_back) == disc]
        state.apply(step)
    return fitting


@pytest.mark.parametrize("counting", ["every_field", "skip_occupied"])
@pytest.mark.parametrize("seed", range(4))
def test_the_best_bets_are_just_those_for_which_casual_would_have_played_so(seed, counting):
    state = race(seed, "casual", counting=counting)
    reading, fitting = first_seat_read(state), bets_that_would_have_played_so(state)
    assert state.bets[0] in fitting
    assert [bet for bet in range(bets.BETS) if reading.graded[bet // 63] >> bet % 63 & 1] == fitting
    assert reading.plainness == 1
    shares = [
        sum(bets.boat(bet, disc) == boat for bet in fitting) / len(fitting) for disc in range(7) for boat in range(4)
    ]
    assert list(reading.odds) == pytest.approx(shares, abs=0.05)


@pytest.mark.parametrize("seed", range(4))
def test_random_play_is_not_taken_for_plain(seed):
    reading = first_seat_read(race(seed, "random"))
    assert reading.plainness < 0.6
    assert sum(reading.odds) == pytest.approx(7)
