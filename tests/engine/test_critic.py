"""The installed critic of De Uitbrekers, against how the races that it judges really end."""

import numpy as np
import pytest

import spieltisch as st
from spieltisch.bots.inputs import NO_OUTCOME
from spieltisch.bots.learned.network import network_in
from spieltisch.bots.luck import Luck
from spieltisch.bots.simulations import Simulation, play_in_style
from spieltisch.bots.style import NETWORK
from spieltisch.core.tensor import Tensor
from spieltisch.games.uitbrekers.bot import habits
from spieltisch.games.uitbrekers.bot.model import MODEL, points_by_bet
from spieltisch.games.uitbrekers.bot.style import ORDERS, RaceStyle
from tests.engine.uitbrekers_table import IN_ORDER, started

PUSHING, PULLING = habits.typical_pushing(), habits.typical_pulling()


def race(game, rng, networks=(0,)):
    """At its first choice. The other seats follow a rule of thumb."""
    inputs = MODEL.inputs(game)
    inputs.styles = [
        NETWORK
        if seat in networks
        else RaceStyle(rng.choice(PUSHING[:12]), rng.choice(PULLING[:12]), rng.below(ORDERS))
        for seat in range(game.players)
    ]
    simulation = Simulation(game.new_state(), inputs, Luck(rng))
    simulation.reach_choice()
    return simulation


@pytest.mark.skipif(not st.COMPILED, reason="takes a minute interpreted")
def test_it_expects_the_points_that_the_network_gets():
    game, rng, network = st.load("uitbrekers"), st.Rng(1), network_in("spieltisch.games.uitbrekers.bot")
    races = going = [race(game, rng) for _ in range(400)]
    points = points_by_bet(game.setup.boat_values)[[each.state.bets[0] for each in races]]
    expected = (network.forecast(races) * points).sum(axis=1).mean()
    while going:
        play_in_style(going, game.players)
        if going := [each for each in going if each.inputs.outcome == NO_OUTCOME]:
            network.play_on(going)
        going = [each for each in going if each.inputs.outcome == NO_OUTCOME]
    got = points[np.arange(len(races)), [each.inputs.outcome for each in races]].mean()
    assert got > 7  # a blind bet gets 4
    assert expected == pytest.approx(got, abs=0.5)  # three standard errors


def test_it_is_told_a_waiting_seats_whole_bet_from_the_start():
    def row(bet):
        state, tensor = started(bets=(IN_ORDER, bet)), Tensor()
        MODEL.inputs(state.game).write(state, 0, tensor)
        return list(tensor.numbers)

    assert row(IN_ORDER) != row("bet red orange / yellow green / blue black / purple")


def test_a_simulation_leaves_a_seat_that_plays_as_the_network_to_the_critic():
    game, rng = st.load("uitbrekers"), st.Rng(1)
    races = [race(game, rng, networks=(1, 3)) for _ in range(20)]
    leaders = [each.state.actor for each in races]
    play_in_style(races, 3)
    assert {0, 1} < set(leaders)
    assert [each.state.actor for each in races] == [leader | 1 for leader in leaders]
